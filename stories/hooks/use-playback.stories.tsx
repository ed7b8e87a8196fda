import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-playback.tsx'

/** `usePlayback(history, options)` returns a playback with `play`, `pause`, `seek`, `speed`, `time`, `start` and `end`. The table lists the options. */
export default { title: 'Hooks/usePlayback', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
