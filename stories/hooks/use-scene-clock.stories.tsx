import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-scene-clock.tsx'

/** `useSceneClock()` returns the clock that the kit animates by: `now()` is in seconds, and `still` is true while it is paused or held. */
export default { title: 'Hooks/useSceneClock', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
