import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-path-follower.tsx'

/** `usePathFollower(ref)` returns `follow(path, options)`, whose promise tells whether the object arrived, and `pause`, `resume` and `cancel`. Click the box. The table lists the options. */
export default { title: 'Hooks/usePathFollower', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
