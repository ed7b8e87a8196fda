import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-stats.tsx'

/** `useStats(ref)` returns the count, range and mean of a layer's readings. With `by`, it returns them for each zone or group. The readings are simulated. */
export default { title: 'Hooks/useStats', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = { tags: ['live'] }
