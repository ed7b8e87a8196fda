import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-series.tsx'

/** `useSeries(readings, id)` returns one sensor's times and values, for a chart. Click the heat to choose another sensor. The readings are simulated. */
export default { title: 'Hooks/useSeries', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = { tags: ['live'] }
