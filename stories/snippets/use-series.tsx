import { useEffect, useState } from 'react'
import { Overlay, TerrainWidget, useReadings, useSeries } from 'twinglow'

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
  const store = useReadings({ keep: 60 })
  const [selected, select] = useState('C6')
  const { times, values } = useSeries(store, selected)
  useEffect(() => {
    const send = (second: number, time: number) =>
      store.setMany(sensors.map(({ id, position }) => ({ id, time, value: valueAt(position, second) })))
    let second = -60
    for (const now = Date.now(); second <= 0; second++) send(second, now + second * 1000)
    const timer = setInterval(() => send(second++, Date.now()), 1000)
    return () => clearInterval(timer)
  }, [store])
  const points = times.map((time, i) => `${240 + (time - times.at(-1)!) / 250},${4 * (39 - values[i])}`)
  return (
    <TerrainWidget
      data={sensors}
      readings={store}
      selected={selected}
      onSelect={select}
      title="Air"
      {...look}
    >
      <Overlay>
        <div style={card}>
          <b>
            {selected} · {values.at(-1)} °C · the last minute
          </b>
          <svg width={240} height={76} style={{ display: 'block', marginTop: 6 }}>
            <polygon points={`0,76 ${points.join(' ')} 240,76`} fill="#2ba7d833" />
            <polyline points={points.join(' ')} fill="none" stroke="#2ba7d8" strokeWidth={2} />
          </svg>
        </div>
      </Overlay>
    </TerrainWidget>
  )
}
