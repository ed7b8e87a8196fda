import { useEffect, useRef } from 'react'
import { Overlay, type TerrainHeatmapRef, TerrainWidget, useReadings, useStats } from 'twinglow'

// A simulated hall of 48 sensors, with a load that wanders.
const sensors = Array.from({ length: 48 }, (_, i) => ({
  id: `${'ABCDEF'[Math.floor(i / 8)]}${(i % 8) + 1}`,
  position: [(i % 8) * 3 - 10.5, Math.floor(i / 8) * 3 - 7.5],
}))
const valueAt = ([x, z]: number[], second: number) =>
  +(
    21 +
    17 * Math.exp(-((x - 3.7 * Math.cos(second / 9)) ** 2 + (z - 3 * Math.sin(0.3 + second / 7)) ** 2) / 30)
  ).toFixed(1)
const look = {
  unit: '°C',
  bounds: [-11.5, -8.5, 11.5, 8.5] as const,
  height: 0,
  isolines: 8,
}
const card = {
  padding: '10px 14px',
  borderRadius: 8,
  border: '1px solid #8b94a340',
  background: '#0d131fdd',
  color: '#eef3fb',
}

export default function App() {
  const store = useReadings()
  const heat = useRef<TerrainHeatmapRef<(typeof sensors)[number]>>(null)
  const { live, count, max, maxId } = useStats(heat)
  const rows = useStats(heat, { by: ({ id }) => `Row ${id[0]}` })
  useEffect(() => {
    let second = 0
    const send = () =>
      store.setMany(sensors.map(({ id, position }) => ({ id, value: valueAt(position, second) })))
    send()
    const timer = setInterval(() => (second++, send()), 1000)
    return () => clearInterval(timer)
  }, [store])
  return (
    <TerrainWidget heatRef={heat} data={sensors} readings={store} title="Air" {...look}>
      <Overlay>
        <div style={card}>
          <b>
            {live} of {count} live · hottest {maxId}, {max} °C
          </b>
          {[...rows].map(([name, { mean }]) => (
            <div key={name} style={{ display: 'flex', alignItems: 'center', gap: 8, marginTop: 4 }}>
              <span style={{ width: 44 }}>{name}</span>
              <span
                style={{ width: ((mean ?? 15) - 15) * 10, height: 6, borderRadius: 3, background: '#2ba7d8' }}
              />
              {mean?.toFixed(1)}
            </div>
          ))}
        </div>
      </Overlay>
    </TerrainWidget>
  )
}
