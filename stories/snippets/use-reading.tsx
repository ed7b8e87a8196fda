import { useEffect } from 'react'
import { TerrainWidget, useReading, useReadings } from 'twinglow'

const sensors = [
  { id: 'Door', position: [-5, 1, 6], value: 19 },
  { id: 'Rack 4', position: [4, 1.5, 3], value: 34 },
  { id: 'Rack 9', position: [-3, 1.5, -5], value: 27 },
  { id: 'Cooler', position: [6, 0.5, -7], value: 17 },
]

export default function App({ id = 'Rack 4' }: { id?: string }) {
  const store = useReadings()
  useEffect(() => store.setMany(sensors), [store])
  const value = useReading(store, id)
  return <TerrainWidget data={sensors} readings={store} title={`${id}: ${value ?? 'no reading'}`} unit="°C" />
}
