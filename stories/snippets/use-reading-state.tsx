import { useEffect } from 'react'
import { Buildings, GridFloor, Labels, Legend, Viewer, useReadingState, useReadings } from 'twinglow'

const states = {
  running: { color: '#22b573', label: 'Running' },
  idle: { color: '#4f7fc9', label: 'Idle' },
  fault: { color: '#f0433a', label: 'Fault', pulse: true },
}
const halls = Array.from({ length: 12 }, (_, i) => {
  const [x, z, height] = [(i % 4) * 46, Math.floor(i / 4) * 38, 9 + ((i * 5) % 4) * 3]
  const corners = [0, 1, 2, 3].map((turn) => [x + (turn % 3 ? 17 : -17), z + (turn < 2 ? -11 : 11)])
  const geometry = { type: 'Polygon', coordinates: [corners] }
  return { id: `Hall ${i + 1}`, name: `Hall ${i + 1}`, position: [x, height, z], height, geometry }
})

export default function App({ id = 'Hall 7' }: { id?: string }) {
  const store = useReadings()
  useEffect(() => {
    // Simulated: a real app writes whatever its feed sends.
    halls.forEach((hall, i) => store.set(hall.id, i === 6 ? 'fault' : i % 5 === 3 ? 'idle' : 'running'))
  }, [store])
  const state = useReadingState(store, id)
  return (
    <Viewer>
      <Buildings data={halls} readings={store} states={states} />
      <Labels data={halls} readings={store} states={states} />
      <Legend title={`${id}: ${state ?? 'unknown'}`} />
      <GridFloor />
    </Viewer>
  )
}
