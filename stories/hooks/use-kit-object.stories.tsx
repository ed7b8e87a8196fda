import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-kit-object.tsx'

/**
 * `useKitObject(create, options, ref?)` makes a component of a class of your own: it creates the object, hands it the
 * options, updates it before each frame and disposes of it. Here the class is a coat that sends a wave through a town.
 */
export default { title: 'Hooks/useKitObject', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
