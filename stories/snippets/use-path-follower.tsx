import { useRef } from 'react'
import type { Mesh } from 'three'
import { FlyLine, Viewer, usePathFollower, type JourneyOptions } from 'twinglow'

const route = [
  [-6, 0, 4],
  [0, 0, 4],
  [0, 0, -4],
  [6, 0, -4],
]

function Lorry(options: JourneyOptions) {
  const lorry = useRef<Mesh>(null)
  const { follow } = usePathFollower(lorry)
  const drive = async () => {
    if (await follow(route, options)) await follow(route.toReversed(), options)
  }
  return (
    <mesh ref={lorry} position={[-6, 0, 4]} onClick={drive}>
      <boxGeometry />
      <meshStandardMaterial color="orange" />
    </mesh>
  )
}

export default function App(options: JourneyOptions) {
  return (
    <Viewer>
      <FlyLine path={route} length={0} />
      <Lorry {...options} />
    </Viewer>
  )
}
