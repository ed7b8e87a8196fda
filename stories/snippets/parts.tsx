import { useState } from 'react'
import { Legend, Model, Parts, Viewer } from 'twinglow'

const machines = [
  { id: 'CRAC 1', state: 'running' },
  { id: 'CRAC 2', state: 'fault' },
  { id: 'Row C', state: 'running' },
]
const states = { running: 'seagreen', fault: { color: 'red', label: 'Fault', pulse: true } }

export default function App() {
  const [selected, select] = useState('CRAC 2')
  return (
    <Viewer>
      <Model src="models/data-hall.glb">
        <Parts data={machines} states={states} selected={selected} onSelect={select} />
      </Model>
      <Legend />
    </Viewer>
  )
}
