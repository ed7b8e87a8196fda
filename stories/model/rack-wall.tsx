import { type ReactElement, useState } from 'react'
import { Bloom, GridFloor, Labels, Legend, Model, type ModelProps, Parts, Viewer } from 'twinglow'
import { Bars, Board, type Figure, Stats, sum } from '../dashboards/panels.tsx'
import { DATA_HALL_URL } from '../support/data-hall.ts'
import { RACK_STATES, type Rack, hallRacks } from '../support/hall-states.ts'

const STATES = { service: RACK_STATES.service, fault: RACK_STATES.fault }

const racks = hallRacks()
const inState = (wanted: Rack['state']): Rack[] => racks.filter(({ state }) => state === wanted)
const [faults, serviced] = [inState('fault'), inState('service')]
const troubled = [...faults, ...serviced]
const loadOf = (some: Rack[]): number => sum(some.map(({ load }) => load))

const overview: Figure[] = [
  { label: 'Running', value: inState('running').length },
  { label: 'Load', value: loadOf(racks), unit: 'kW' },
  { label: 'In service', value: serviced.length, tone: 'warn' },
  { label: 'Faults', value: faults.length, tone: 'alarm' },
]
const rows = [...'ABCDEF'].map((row) => ({
  label: `Row ${row}`,
  value: loadOf(racks.filter(({ id }) => id.startsWith(`Rack ${row}`))),
  unit: 'kW',
}))
const attention = troubled.map(({ id, load, state }): Figure => ({
  label: id,
  value: load,
  unit: 'kW',
  digits: 1,
  tone: state === 'fault' ? 'alarm' : 'warn',
}))

export function RackWall(props: ModelProps): ReactElement {
  const [selected, select] = useState<string | null>(null)
  return (
    <Board
      title="Data hall 2"
      subtitle="Racks"
      credit="Simulated states"
      left={
        <>
          <Stats title="Now" rows={overview} />
          <Bars title="Load by row" rows={rows} />
        </>
      }
      right={<Bars title="Need attention" rows={attention} onPick={select} />}
    >
      <Viewer label="Data hall 2" camera={{ direction: [0.5, 0.9, 1] }}>
        <Model src={DATA_HALL_URL} xray {...props}>
          <Parts data={troubled} states={STATES} shading={0.4} selected={selected} onSelect={select} />
          <Labels data={faults} getPart={({ id }) => id} getText={({ id }) => id} lift={34} />
        </Model>
        <GridFloor opacity={0.3} pulse={0} />
        <Bloom />
        <Legend />
      </Viewer>
    </Board>
  )
}
