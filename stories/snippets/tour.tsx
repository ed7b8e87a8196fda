import { Model, Tour, Viewer } from 'twinglow'

const stops = [{ hold: 3 }, { to: { part: 'Row C' }, hold: 4 }, { to: { part: 'CRAC 2' }, hold: 4 }]

export default function App() {
  return (
    <Viewer>
      <Model src="models/data-hall.glb" />
      <Tour stops={stops} loop />
    </Viewer>
  )
}
