import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-layer.tsx'

/**
 * `useLayer(create, props)` makes a component of a layer of your own. The layer only draws its rows; the legend, the
 * tooltip, selection, framing and bloom come from the kit. The loads are simulated.
 */
export default { title: 'Hooks/useLayer', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
