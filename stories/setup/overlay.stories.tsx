import type { Meta, StoryObj } from '@storybook/react-vite'
import { Overlay } from 'twinglow'
import App from '../snippets/overlay.tsx'

export default { title: 'Widgets/Overlay', component: Overlay } satisfies Meta

export const Example: StoryObj<typeof App> = { render: (props) => <App {...props} /> }
