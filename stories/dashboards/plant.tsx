import { type ReactElement, useEffect, useRef, useState } from 'react'
import {
  Bloom,
  FlyLine,
  HeatmapModel,
  Labels,
  Legend,
  Parts,
  type PartsRef,
  PathFollower,
  Pin,
  Tour,
  Viewer,
  type ViewerHandle,
  useSceneClock,
} from 'twinglow'
import { Bars, Board, Chart, type Figure, Stats, Trend, mean } from './panels.tsx'
import {
  LIMIT,
  MACHINES,
  type Machine,
  PIPES,
  STATES,
  airAt,
  flowOf,
  lastHour,
  outputAt,
  spellOf,
  stateOf,
  temperatureOf,
} from './plant-activity.ts'
import { buildPlant, disposePlant } from './plant-model.ts'

type Status = Machine & { state: keyof typeof STATES; temperature: number }

/** Darker than the default ramp, whose amber and pink would compete with the machines' states. */
const AIR_COLORS = ['#0e1730', '#182a5c', '#43318f', '#9a4a9e', '#f29a7e']
const LAST_HOUR = ['−60 min', '−30', 'Now']
const toneOf = (celsius: number): Figure['tone'] => (celsius > LIMIT ? 'alarm' : undefined)
const STOPS = [
  { hold: 14, machine: 'Boiler 1' },
  { to: { part: ['Tank 1', 'Tank 3', 'Filler'] }, machine: 'Filler' },
  { to: { part: ['Boiler 1', 'Boiler 2', 'Pasteuriser'] }, machine: 'Pasteuriser' },
  { to: { part: ['Wrapper', 'Palletiser'] }, machine: 'Palletiser' },
].map((stop) => ({ hold: 8, duration: 3, ...stop }))
const CART_ROUTE = [
  [-4, 10.4],
  [20, 10.4],
  [20, 13],
  [-4, 13],
]

/** Tells the whole seconds of the scene's clock, so that the simulation stops when that does. */
function Ticker({ onTick }: { onTick: (seconds: number) => void }): null {
  const clock = useSceneClock()
  useEffect(() => {
    const tick = (): void => onTick(Math.floor(clock.now()))
    const timer = setInterval(tick, 250)
    tick()
    return () => clearInterval(timer)
  }, [clock, onTick])
  return null
}

interface CardProps {
  machine: Status
  now: number
  onAcknowledge: () => void
}

function MachineCard({ machine, now, onAcknowledge }: CardProps): ReactElement {
  const { id, state, temperature } = machine
  return (
    <div className={`machine ${toneOf(temperature) ?? ''}`}>
      <div>
        <strong>{id}</strong>
        <b>{temperature.toFixed(1)} °C</b>
      </div>
      <Chart
        label={`${id}, last hour`}
        values={lastHour((seconds) => temperatureOf(machine, seconds), now)}
        limit={LIMIT}
      />
      <div>
        <span>{STATES[state].label}</span>
        {state === 'alarm' && (
          <button type="button" onClick={onAcknowledge}>
            Acknowledge
          </button>
        )}
      </div>
    </div>
  )
}

function Production({ machines, now }: { machines: Status[]; now: number }): ReactElement {
  const output = lastHour(outputAt, now)
  const count = (wanted: Status['state']): number => machines.filter(({ state }) => state === wanted).length
  const overview: Figure[] = [
    { label: 'Bottles a minute', value: outputAt(now) },
    { label: 'Of target', value: (mean(output) / 620) * 100, unit: '%', digits: 1 },
    { label: 'Running', value: count('running'), unit: `of ${machines.length}` },
    { label: 'To acknowledge', value: count('alarm'), tone: count('alarm') > 0 ? 'alarm' : undefined },
  ]
  const flows = PIPES.map((pipe) => ({ label: pipe.id, value: flowOf(pipe, now), unit: 'm³/h', digits: 1 }))
  return (
    <>
      <Stats title="Production" rows={overview} />
      <Trend title="Output" values={output} unit="bottles a minute" ticks={LAST_HOUR} />
      <Bars title="Flow in the pipes" rows={flows} range={[0, 40]} />
    </>
  )
}

export function PlantDashboard(): ReactElement {
  const viewer = useRef<ViewerHandle>(null)
  const parts = useRef<PartsRef<Status>>(null)
  const [plant] = useState(buildPlant)
  const [now, setNow] = useState(0)
  const [selected, select] = useState('Boiler 1')
  const [acknowledged, setAcknowledged] = useState<Record<string, number>>({})
  useEffect(() => () => disposePlant(plant), [plant])
  const machines = MACHINES.map((machine) => ({
    ...machine,
    state: stateOf(machine, now, acknowledged[machine.id]),
    temperature: temperatureOf(machine, now),
  }))
  const pinned = machines.find(({ id }) => id === selected)!
  const temperatures = machines.map(({ id, temperature }) => ({
    label: id,
    value: temperature,
    unit: '°C',
    digits: 1,
    tone: toneOf(temperature),
  }))
  const visit = (id: string): void => {
    select(id)
    void viewer.current?.flyTo({ part: id })
  }
  return (
    <Board
      title="Bottling line 3"
      subtitle="Machines, utilities and air"
      credit="A generated plant with simulated readings"
      left={<Production machines={machines} now={now} />}
      right={
        <Bars title={`Machines · limit ${LIMIT} °C`} rows={temperatures} range={[0, 90]} onPick={visit} />
      }
    >
      <Viewer ref={viewer} label="Bottling line 3" camera={{ direction: [0.17, 1, 1] }}>
        <HeatmapModel
          object={plant}
          include="Floor"
          data={airAt(now)}
          colors={AIR_COLORS}
          domain={[18, 38]}
          unit="°C"
        >
          <Parts ref={parts} data={machines} states={STATES} selected={selected} onSelect={select} />
          <Labels
            data={MACHINES.filter(({ id }) => id !== selected)}
            getPart={({ id }) => id}
            getText={({ id }) => id}
            fontSize={10}
            lift={20}
          />
          <Pin at={{ part: selected }} color={STATES[pinned.state].color} fade={false}>
            <MachineCard
              machine={pinned}
              now={now}
              onAcknowledge={() => setAcknowledged({ ...acknowledged, [selected]: spellOf(pinned, now) })}
            />
          </Pin>
        </HeatmapModel>
        <FlyLine
          data={PIPES}
          getColor={({ color }) => color}
          shape="tube"
          width={0.36}
          cornerRadius={0.6}
          head="pulse"
          length={0.35}
          trackOpacity={0.8}
          speed={5}
        />
        <PathFollower path={CART_ROUTE} closed cornerRadius={1.2} speed={2} orient trail={{ length: 0.15 }}>
          <mesh position-y={0.25}>
            <boxGeometry args={[1.2, 0.4, 1.8]} />
            <meshStandardMaterial color="#dfe6f2" />
          </mesh>
          <mesh position-y={0.85}>
            <boxGeometry args={[1, 0.8, 1.3]} />
            <meshStandardMaterial color="#c99a62" />
          </mesh>
        </PathFollower>
        <Bloom />
        <Tour stops={STOPS} loop resumeAfter={30} onStop={(_, { machine }) => select(machine)} />
        <Ticker onTick={setNow} />
        <Legend title="Air" unknown={false} placement="top-left" />
        <Legend title="Machines" field={parts} placement="bottom-right" />
      </Viewer>
    </Board>
  )
}
