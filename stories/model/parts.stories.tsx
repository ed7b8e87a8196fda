import type { Meta, StoryObj } from '@storybook/react-vite'
import { type ReactElement, useRef, useState } from 'react'
import {
  Bloom,
  HeatmapModel,
  Labels,
  Legend,
  Model,
  Parts,
  type PartsProps,
  type PartsRef,
  Viewer,
} from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { RACK_STATES, type Rack, hallRacks } from '../support/hall-states.ts'

type RackProps = PartsProps<Rack, string>

const racks = hallRacks()
const faults = racks.filter(({ state }) => state === 'fault')
const troubled = racks.filter(({ state }) => state === 'fault' || state === 'service')
const sensors = hallReadings()

function Hall({ title, ...props }: RackProps & { title: string }): ReactElement {
  const [selected, select] = useState<string | null>('Rack F13')
  return (
    <Viewer>
      <Model src={DATA_HALL_URL}>
        <Parts
          data={racks}
          selected={selected}
          onSelect={select}
          onPointerMissed={() => select(null)}
          {...props}
        />
        {props.states && <Labels data={faults} getPart={({ id }) => id} getText={({ id }) => id} lift={34} />}
      </Model>
      <Bloom />
      <Legend title={title} />
    </Viewer>
  )
}

export default {
  title: 'Models/Parts',
  component: Parts,
  argTypes: { data: { control: false } },
} satisfies Meta<typeof Parts>

type Story = StoryObj<RackProps>

/** Each rack in the colour of its simulated state. Faults pulse and glow, and a click outlines a rack. */
export const States: Story = {
  args: { states: RACK_STATES },
  render: (props) => <Hall title="Simulated racks" {...props} />,
}

export const Values: Story = {
  args: { unit: 'kW', colors: 'plasma' },
  render: (props) => <Hall title="Simulated load" getValue={({ load }) => load} {...props} />,
}

/** Only the racks that need attention have rows, so the heat shows on all others. */
export const WithHeat: Story = {
  args: { states: { service: RACK_STATES.service, fault: RACK_STATES.fault } },
  render: function WithHeat(props) {
    const parts = useRef<PartsRef<Rack>>(null)
    return (
      <Viewer>
        <HeatmapModel src={DATA_HALL_URL} data={sensors} unit="°C" colors={['#16357a', '#2a8fc4', '#d9f3f0']}>
          <Parts data={troubled} selected="Rack C11" {...props} ref={parts} />
        </HeatmapModel>
        <Bloom />
        <Legend title="Simulated air" />
        <Legend title="Simulated racks" field={parts} placement="top-left" />
      </Viewer>
    )
  },
}
