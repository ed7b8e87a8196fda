import { type ReactElement, useLayoutEffect, useState } from 'react'
import {
  HeatSlice,
  HeatmapModel,
  Legend,
  type Playback,
  SensorMarkers,
  Timeline,
  Viewer,
  useAlarms,
  usePlayback,
} from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import type { Sensor } from '../support/sensor.ts'
import { Bars, Board, HOURS, Stats, Trend, mean, usePlayhead } from './panels.tsx'

const STEP = 15 * 60_000
const [WARM, HOT] = [32, 34]
const thresholds = [{ id: 'hot', above: HOT, hysteresis: 1 }]
const sensors = hallReadings()
const day = Array.from({ length: 97 }, (_, step) => hallReadings((step - 56) / 2))
const history = day.flatMap((readings, step) =>
  readings.map(({ id, value }) => ({ id, value, time: new Date(2027, 0, 15, 0, step * 15) })),
)
const peaks = day.map((readings) => Math.max(...readings.map(({ value }) => value)))

type Replay = Playback<(typeof history)[number]>
const valuesOf = (playback: Replay, pattern: RegExp): number[] =>
  sensors.flatMap(({ id }) => (pattern.test(id) ? (playback.get(id) ?? []) : []))
const celsius = (label: string, value: number) => ({ label, value, unit: '°C', digits: 1 })

function Climate({ playback, alarms }: { playback: Replay; alarms: string[] }): ReactElement {
  const step = usePlayhead(playback, STEP)
  const overview = [
    celsius('Mean inlet', mean(valuesOf(playback, /inlet/))),
    celsius('Mean outlet', mean(valuesOf(playback, /outlet/))),
    { label: 'Sensors', value: sensors.length },
    { label: 'In alarm', value: alarms.length, tone: alarms.length > 0 ? ('alarm' as const) : undefined },
  ]
  const rows = [...'ABCDEF'].map((row) =>
    celsius(`Row ${row}`, mean(valuesOf(playback, new RegExp(`^${row}\\d+ inlet`)))),
  )
  return (
    <>
      <Stats title="Climate" rows={overview} />
      <Bars title="Mean inlet by row" rows={rows} range={[15, 30]} />
      <Trend title="Hottest reading" values={peaks} unit="°C" ticks={HOURS} at={step} />
    </>
  )
}

function Hottest({
  playback,
  alarms,
  onPick,
}: {
  playback: Replay
  alarms: string[]
  onPick: (id: string) => void
}): ReactElement {
  usePlayhead(playback, STEP)
  const rows = sensors
    .map(({ id }) => celsius(id, playback.get(id) ?? -Infinity))
    .sort((a, b) => b.value - a.value)
    .slice(0, 14)
    .map((row) => ({
      ...row,
      tone: alarms.includes(row.label)
        ? ('alarm' as const)
        : row.value > WARM
          ? ('warn' as const)
          : undefined,
    }))
  return <Bars title={`Hottest · alarm above ${HOT} °C`} rows={rows} range={[15, 40]} onPick={onPick} />
}

export function DataHallDashboard(): ReactElement {
  const playback = usePlayback(history, { autoPlay: true })
  const alarms = useAlarms(playback, { thresholds }).map(({ id }) => id)
  const [selected, select] = useState<string | null>('E11 outlet high')
  useLayoutEffect(() => playback.seek(new Date(2027, 0, 15, 14)), [playback])
  return (
    <Board
      title="Data hall 2"
      subtitle="Thermal overview"
      credit="Simulated readings"
      left={<Climate playback={playback} alarms={alarms} />}
      right={<Hottest playback={playback} alarms={alarms} onPick={select} />}
    >
      <Viewer label="Data hall 2" camera={{ direction: [1, 0.95, 0.5] }}>
        <HeatmapModel
          src={DATA_HALL_URL}
          data={sensors}
          readings={playback}
          domain={[17, 37]}
          unit="°C"
          exclude={['Walls', 'Cooling', 'Floor']}
          thresholds={thresholds}
          selected={selected}
          onSelect={select}
        >
          <HeatSlice axis="y" offset={0.6} opacity={0.85} draggable />
          <SensorMarkers<Sensor>
            size={5}
            labels={({ id }, value) => (id === selected ? `${id}: ${value?.toFixed(1)} °C` : null)}
          />
        </HeatmapModel>
        <Legend title="Air" unknown={false} />
        <Timeline />
      </Viewer>
    </Board>
  )
}
