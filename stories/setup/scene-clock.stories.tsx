import type { Meta, StoryObj } from '@storybook/react-vite'
import { SceneClock } from 'twinglow'
import App from '../snippets/scene-clock.tsx'

export default { title: 'Effects/SceneClock', component: SceneClock } satisfies Meta

export const Example: StoryObj<typeof App> = { tags: ['live'], render: (props) => <App {...props} /> }

export const Held: StoryObj<typeof App> = { args: { time: 2 }, render: Example.render }
