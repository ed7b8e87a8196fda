import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, Buildings, Fence, Geo, GridFloor, Viewer } from 'twinglow'
import { generateCity, offset } from '../support/city.ts'

const site = generateCity(2)
const perimeter = [
  [-230, -230],
  [230, -230],
  [230, 230],
  [-230, 230],
].map(([x, z]) => offset(site.origin, x, z))

export default {
  title: 'Maps/Fence',
  component: Fence,
  args: { path: perimeter, closed: true },
  render: (props) => (
    <Viewer camera={{ position: [560, 560, 840], target: [0, 10, 0] }}>
      <Geo origin={site.origin}>
        <Buildings data={site.buildings} />
        <Fence {...props} />
      </Geo>
      <GridFloor pulse={0} opacity={0.5} />
      <Bloom />
    </Viewer>
  ),
} satisfies Meta<typeof Fence>

export const Perimeter: StoryObj<typeof Fence> = {}

export const Alarm: StoryObj<typeof Fence> = {
  args: { color: '#ff4d5e', cornerRadius: 90, stripes: 5, duration: 2 },
}
