import { ModelWidget } from 'twinglow'

const rows = [
  { part: 'Row A', value: 62 },
  { part: 'Row B', value: 95 },
  { part: 'Row C', value: 48 },
]

export default function App() {
  return <ModelWidget src="models/data-hall.glb" data={rows} title="Load" unit="kW" />
}
