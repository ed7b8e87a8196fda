import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatField } from 'twinglow'
import App from '../snippets/heat-field.tsx'

export default { title: 'Heat/HeatField', component: HeatField } satisfies Meta

export const Example: StoryObj<typeof App> = { render: (props) => <App {...props} /> }
