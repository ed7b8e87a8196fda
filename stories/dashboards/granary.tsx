import { type ReactElement, useLayoutEffect, useRef, useState } from 'react'
import {
  HeatSlice,
  HeatmapModel,
  Labels,
  Legend,
  type Playback,
  Timeline,
  Viewer,
  type ViewerHandle,
  usePlayback,
} from 'twinglow'
import { GRANARY_URL, SILOS, SILO_ZONES, granaryReadings } from '../support/granary.ts'
import { Bars, Board, Stats, Trend, mean, usePlayhead } from './panels.tsx'

const DAY = 86_400_000
/** In °C. Grain that is warmer than the first needs airing, and warmer than the second is spoiling. */
const [WARM, HOT] = [22, 28]
const probes = granaryReadings()
const month = Array.from({ length: 30 }, (_, day) => granaryReadings(30 + day))
const history = month.flatMap((readings, day) =>
  readings.map(({ id, value }) => ({ id, value, time: new Date(2026, 8, 1 + day) })),
)
const peaks = month.map((readings) => Math.max(...readings.map(({ value }) => value)))

type Replay = Playback<(typeof history)[number]>
const valuesOf = (playback: Replay, silo?: string): number[] =>
  probes.flatMap((probe) => (!silo || probe.silo === silo ? (playback.get(probe.id) ?? []) : []))
const celsius = (label: string, value: number) => ({
  label,
  value,
  unit: '°C',
  digits: 1,
  tone: value > HOT ? ('alarm' as const) : value > WARM ? ('warn' as const) : undefined,
})

function Overview({ playback }: { playback: Replay }): ReactElement {
  const day = usePlayhead(playback, DAY)
  const values = valuesOf(playback)
  const overview = [
    celsius('Mean', mean(values)),
    celsius('Hottest', Math.max(...values)),
    { label: 'Probes', value: probes.length },
    { label: `Above ${WARM} °C`, value: values.filter((value) => value > WARM).length },
  ]
  const layers = [10, 8, 6, 4, 2].map((level) => {
    const layer = probes.filter(({ id }) => id.endsWith(`probe ${level}`))
    return celsius(
      `${layer[0].position[1].toFixed(0)} m`,
      mean(layer.flatMap(({ id }) => playback.get(id) ?? [])),
    )
  })
  return (
    <>
      <Stats title="Grain" rows={overview} />
      <Trend title="Hottest probe" values={peaks} unit="°C" ticks={['1 Sep', '30 Sep']} at={day} />
      <Bars title="Mean by height" rows={layers} range={[10, 25]} />
    </>
  )
}

function Silos({ playback, onPick }: { playback: Replay; onPick: (silo: string) => void }): ReactElement {
  usePlayhead(playback, DAY)
  const bySilo = (figure: (values: number[]) => number) =>
    SILOS.map(({ name }) => celsius(name, figure(valuesOf(playback, name))))
  return (
    <>
      <Bars
        title="Hottest by silo"
        rows={bySilo((values) => Math.max(...values))}
        range={[10, 36]}
        onPick={onPick}
      />
      <Bars title="Mean by silo" rows={bySilo(mean)} range={[10, 36]} onPick={onPick} />
    </>
  )
}

export function GranaryDashboard(): ReactElement {
  const viewer = useRef<ViewerHandle>(null)
  const [cut, setCut] = useState(10.5)
  const playback = usePlayback(history)
  useLayoutEffect(() => playback.seek(new Date(2026, 8, 26)), [playback])
  return (
    <Board
      title="Riverside granary"
      subtitle="Grain temperature"
      credit="Simulated readings"
      theme="light"
      left={<Overview playback={playback} />}
      right={<Silos playback={playback} onPick={(part) => void viewer.current?.flyTo({ part })} />}
    >
      <Viewer ref={viewer} label="Riverside granary" camera={{ direction: [0.75, 0.42, 1] }}>
        <HeatmapModel
          src={GRANARY_URL}
          data={probes}
          readings={playback}
          zones={SILO_ZONES}
          side="double"
          include={SILOS.map(({ name }) => `${name} wall`)}
          cutaway={{ y: 1.01, z: cut }}
          domain={[12, 34]}
          unit="°C"
        >
          <HeatSlice axis="z" offset={cut} onOffsetChange={setCut} isolines={[WARM, HOT]} draggable />
          <Labels
            data={SILOS}
            getPosition={({ center: [x, y, z], height }) => [x, y + height + 4, z]}
            color="#172033"
            background="#ffffff"
          />
        </HeatmapModel>
        <Legend title="Grain" unknown={false} />
        <Timeline />
      </Viewer>
    </Board>
  )
}
