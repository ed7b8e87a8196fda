import type { Meta, StoryObj } from '@storybook/react-vite'
import { WidgetConfig } from 'twinglow'
import App from '../snippets/widget-config.tsx'

export default { title: 'Widgets/WidgetConfig', component: WidgetConfig } satisfies Meta

export const Example: StoryObj<typeof App> = { render: (props) => <App {...props} /> }
