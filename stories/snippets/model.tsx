import { Model, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <Model src="models/data-hall.glb" isolate={['Row C', 'Floor']} />
    </Viewer>
  )
}
