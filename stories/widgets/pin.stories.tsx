import type { Meta, StoryObj } from '@storybook/react-vite'
import { type CSSProperties, type ReactElement, useState } from 'react'
import { Legend, Model, Parts, Pin, type PinProps, type ThemeName, Viewer } from 'twinglow'
import { DATA_HALL_URL } from '../support/data-hall.ts'
import { RACK_STATES, type Rack, hallRacks } from '../support/hall-states.ts'

const racks = hallRacks()
const faults = racks.filter(({ state }) => state === 'fault')
const inService = racks.filter(({ state }) => state === 'service')

const BUTTON_STYLE: CSSProperties = {
  margin: '6px 0 3px',
  padding: '3px 10px',
  font: 'inherit',
  color: 'inherit',
  background: 'none',
  border: '1px solid #8792a5',
  borderRadius: 6,
  cursor: 'pointer',
}

function FaultCard({ rack }: { rack: Rack }): ReactElement {
  const [isSeen, setSeen] = useState(false)
  return (
    <>
      <div style={{ fontSize: 14, fontWeight: 600 }}>{rack.id}</div>
      <div>{`Fault at ${rack.load} kW`}</div>
      <button type="button" style={BUTTON_STYLE} disabled={isSeen} onClick={() => setSeen(true)}>
        {isSeen ? 'Acknowledged' : 'Acknowledge'}
      </button>
    </>
  )
}

function Hall({ theme, ...props }: Partial<PinProps> & { theme: ThemeName }): ReactElement {
  return (
    <Viewer theme={theme} viewCube>
      <Model src={DATA_HALL_URL}>
        <Parts data={racks} states={RACK_STATES} />
      </Model>
      {faults.map((rack) => (
        <Pin key={rack.id} color={RACK_STATES.fault.color} {...props} at={{ id: rack.id }}>
          <FaultCard rack={rack} />
        </Pin>
      ))}
      {inService.map(({ id }) => (
        <Pin key={id} {...props} at={{ part: id }}>
          {id}
        </Pin>
      ))}
      <Legend title="Simulated racks" />
    </Viewer>
  )
}

export default { title: 'Widgets/Pin', component: Pin, argTypes: { at: { control: false } } } satisfies Meta<
  typeof Pin
>

type Story = StoryObj<Partial<PinProps>>

/** Cards for simulated faults, and plain names for racks in service. Turn the hall to see them make way for each other. */
export const Cards: Story = { render: (props) => <Hall theme="dark" {...props} /> }

export const Light: Story = { render: (props) => <Hall theme="light" {...props} /> }
