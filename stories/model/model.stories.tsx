import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, Model, type ModelProps, Viewer } from 'twinglow'
import { DATA_HALL_URL } from '../support/data-hall.ts'
import { sampleUrl } from '../support/sample-data.ts'
import { DuplexStoreys, loadRooms } from './duplex-storeys.tsx'
import { RackWall } from './rack-wall.tsx'

const shown = (direction?: [number, number, number]) => (props: ModelProps) => (
  <Viewer camera={{ direction }}>
    <Model {...props} />
  </Viewer>
)

export default {
  title: 'Models/Model',
  component: Model,
  args: { src: DATA_HALL_URL },
  argTypes: { object: { control: false }, children: { control: false } },
  render: shown(),
} satisfies Meta<typeof Model>

type Story = StoryObj<typeof Model>

/** One row of racks and the coolers stay solid, and the rest turns to a ghost. */
export const Isolate: Story = { args: { isolate: ['Row C', 'Cooling'] } }

/** A wall screen. The hall is an x-ray, in which the racks that need attention stay solid. Their states are simulated. */
export const Xray: Story = { args: { xray: true }, render: (props) => <RackWall {...props} /> }

/** The nth of the listed parts moves by n × `offset`. */
export const Lifted: Story = { args: { explode: { parts: ['Floor', 'Cable trays'], offset: [0, 4, 0] } } }

/** What the cut passes through gets a cap. */
export const Cutaway: Story = { args: { cutaway: { y: 1.2 }, capColor: '#e8642c' } }

/** The Duplex Apartment (buildingSMART, CC BY 4.0), cut above its upper floor. */
export const DuplexPlan: Story = {
  tags: ['sample-data'],
  args: { src: sampleUrl('models/duplex.glb'), cutaway: { y: 4.4 } },
  render: shown([0.5, 1.6, 0.15]),
}

/** The same building with its storeys lifted apart. Heat, zones and markers go with their storey. */
export const DuplexApart: Story = {
  tags: ['sample-data'],
  args: { explode: { parts: ['Level 1', 'Level 2'], offset: [-7, 7, 0] } },
  loaders: [async () => ({ rooms: await loadRooms() })],
  render: ({ explode, isolate }, { loaded }) => (
    <DuplexStoreys rooms={loaded.rooms} explode={explode} isolate={isolate} />
  ),
}

/** The Amazing Hand (Pollen Robotics, CC BY 4.0): 146 nested parts, each moved away from the centre. */
export const RobotHand: Story = {
  tags: ['sample-data'],
  args: { src: sampleUrl('models/robot-hand-meshopt.glb'), explode: 0.9 },
  argTypes: { explode: { control: { type: 'range', min: 0, max: 2, step: 0.05 } } },
  render: shown([1, 0.3, 0.5]),
}

/** The Duplex Apartment as an x-ray, with its storeys apart. */
export const DuplexXray: Story = {
  tags: ['sample-data'],
  args: {
    src: sampleUrl('models/duplex.glb'),
    xray: true,
    explode: { parts: ['Level 1', 'Level 2', 'Roof'], offset: [0, 4, 0] },
  },
  render: (props) => (
    <Viewer>
      <Model {...props} />
      <Bloom />
    </Viewer>
  ),
}
