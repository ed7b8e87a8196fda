import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-reading-state.tsx'

/** `useReadingState(store, id)` returns one row's state from a store or a playback, or `null` while it is missing or stale. */
export default { title: 'Hooks/useReadingState', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
