import type { Meta, StoryObj } from '@storybook/react-vite'
import App from '../snippets/use-geo.tsx'

/** `useGeo()` returns the frame of the `<Geo>` around it, with `toScene(lng, lat, altitude, target)` and `toLngLat(point)`. */
export default { title: 'Hooks/useGeo', component: App } satisfies Meta

export const Example: StoryObj<typeof App> = {}
