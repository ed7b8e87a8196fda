import { useEffect } from 'react'
import { TerrainWidget, useReadings, type ReadingStoreOptions } from 'twinglow'

const sensors = [
  { id: 'Door', position: [-5, 1, 6], value: 19 },
  { id: 'Rack 4', position: [4, 1.5, 3], value: 34 },
  { id: 'Rack 9', position: [-3, 1.5, -5], value: 27 },
  { id: 'Cooler', position: [6, 0.5, -7], value: 17 },
]

export default function App(options: ReadingStoreOptions) {
  const store = useReadings(options)
  useEffect(() => {
    const send = () =>
      store.setMany(sensors.map(({ id, value }) => ({ id, value: value + Math.random() * 3 })))
    const timer = setInterval(send, 1000)
    send()
    return () => clearInterval(timer)
  }, [store])
  return <TerrainWidget data={sensors} readings={store} unit="°C" />
}
