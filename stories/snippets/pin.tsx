import { useState } from 'react'
import { Model, Pin, Viewer } from 'twinglow'

export default function App() {
  const [isSeen, setSeen] = useState(false)
  return (
    <Viewer>
      <Model src="models/data-hall.glb" />
      <Pin at={{ part: 'CRAC 2' }}>
        <div>The fan of CRAC 2 has stopped.</div>
        <button type="button" disabled={isSeen} onClick={() => setSeen(true)}>
          Acknowledge
        </button>
      </Pin>
    </Viewer>
  )
}
