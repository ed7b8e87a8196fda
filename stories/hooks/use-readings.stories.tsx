import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-readings.tsx'

/** `useReadings(options)` returns a store with `set(id, value, time?)` and `setMany(readings)`. Writing to it causes no React render. These readings are simulated. */
export default { title: 'Hooks/useReadings', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = { tags: ['live'] }
