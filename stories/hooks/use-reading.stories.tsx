import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-reading.tsx'

/** `useReading(store, id)` returns one sensor's value from a store or a playback, or `null` while it is missing or stale. */
export default { title: 'Hooks/useReading', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
