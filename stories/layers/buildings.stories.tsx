import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, Buildings, Geo, HeatmapModel, Legend, Overlay, RisingLine, ScanRing, Viewer } from 'twinglow'
import { type City, generateCity, loadCity, offset } from '../support/city.ts'
import { seededRandom } from '../support/random.ts'

const town = generateCity(5)
const random = seededRandom(3)
const stations = Array.from({ length: 80 }, () => {
  const [x, z] = [random() * 1100 - 550, random() * 1100 - 550]
  return {
    position: offset(town.origin, x, z),
    value: 27 + 6 * Math.exp(-(x * x + z * z) / 300 ** 2) + x / 300,
  }
})

export default {
  title: 'Maps/Buildings',
  component: Buildings,
  argTypes: { data: { control: false } },
  render: (props, { loaded }) => {
    const city: City = loaded.city ?? town
    return (
      <Viewer
        camera={
          loaded.city && { position: [0.8, 1.3, 2].map((share) => share * city.reach), target: [0, 0, 0] }
        }
      >
        <Geo origin={city.origin}>
          <Buildings data={city.buildings} onClick={() => {}} {...props} />
        </Geo>
        <Overlay placement="bottom-right">
          <small>{city.credit}</small>
        </Overlay>
      </Viewer>
    )
  },
} satisfies Meta<typeof Buildings>

type Story = StoryObj<typeof Buildings>

/** A generated city with the default look. Point at a building, or click it. */
export const Generated: Story = {}

export const Daylight: Story = {
  args: {
    color: '#dfe6f0',
    topColor: '#ffffff',
    edgeColor: 'rgba(60, 80, 115, 0.7)',
    windowColor: '#9cc4ec',
  },
}

/** Scan bands run over buildings as over any mesh. */
export const Scanned: Story = {
  render: (props) => (
    <Viewer>
      <Geo origin={town.origin}>
        <ScanRing duration={6}>
          <RisingLine color="#ffb347">
            <Buildings data={town.buildings} {...props} />
          </RisingLine>
        </ScanRing>
      </Geo>
      <Bloom />
    </Viewer>
  ),
}

/** So does heat: simulated air temperature from 80 stations. */
export const Heat: Story = {
  render: (props) => (
    <Viewer>
      <Geo origin={town.origin}>
        <HeatmapModel data={stations} verticalScale={0} unit="°C">
          <Buildings data={town.buildings} {...props} />
        </HeatmapModel>
      </Geo>
      <Legend title="Simulated air" />
    </Viewer>
  ),
}

/** 1,525 footprints with heights as text (© OpenStreetMap contributors, ODbL). */
export const Manhattan: Story = {
  tags: ['sample-data'],
  loaders: [async () => ({ city: await loadCity('manhattan') })],
}

/** 1,207 footprints, few of which give a height or levels (© OpenStreetMap contributors, ODbL). */
export const Monaco: Story = {
  tags: ['sample-data'],
  loaders: [async () => ({ city: await loadCity('monaco') })],
}
