import { useEffect } from 'react'
import { Overlay, TerrainWidget, useAlarms, useReadings } from 'twinglow'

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
const thresholds = [{ id: 'hot', above: 30, hysteresis: 1 }]

export default function App() {
  const store = useReadings()
  const alarms = useAlarms(store, { thresholds })
  useEffect(() => {
    let second = 0
    const send = () =>
      store.setMany(sensors.map(({ id, position }) => ({ id, value: valueAt(position, second) })))
    send()
    const timer = setInterval(() => (second++, send()), 1000)
    return () => clearInterval(timer)
  }, [store])
  return (
    <TerrainWidget data={sensors} readings={store} thresholds={thresholds} title="Air" {...look}>
      <Overlay>
        <div style={card}>
          <b>{alarms.length} above 30 °C</b>
          {alarms.map(({ id, value, peak }) => (
            <div key={id} style={{ marginTop: 4 }}>
              {id} <b style={{ color: '#ff9c9c' }}>{value.toFixed(1)} °C</b> · peak {peak.toFixed(1)}
            </div>
          ))}
        </div>
      </Overlay>
    </TerrainWidget>
  )
}
