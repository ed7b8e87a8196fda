import type { Meta, StoryObj } from '@storybook/react-vite'
import start from '../snippets/plain-three.ts'

/** `twinglow/core` has the same features as plain three.js objects, and imports no React. Each takes `setOptions`, `update(time)` and `dispose()`. */
export default { title: 'Core/PlainThree' } satisfies Meta

export const NoReact: StoryObj = {
  tags: ['live'],
  render: () => (
    <canvas ref={(canvas) => start(canvas!)} style={{ display: 'block', width: '100%', height: '100%' }} />
  ),
}
