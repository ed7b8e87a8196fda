import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-alarms.tsx'

/** `useAlarms(readings, { thresholds })` returns the alarms that stand now, worst first. It hears of every reading, and needs no canvas. The readings are simulated. */
export default { title: 'Hooks/useAlarms', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = { tags: ['live'] }
