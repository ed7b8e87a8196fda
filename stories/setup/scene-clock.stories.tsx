import type { Meta, StoryObj } from '@storybook/react-vite'
import { SceneClock } from 'twinglow'
import App from '../snippets/scene-clock.tsx'

export default { title: 'Effects/SceneClock', component: SceneClock } satisfies Meta

export const Example: StoryObj<typeof App> = { render: (props) => <App {...props} /> }
