import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { Mesh } from 'three'
import { Viewer, useSceneClock } from 'twinglow'

function Rotor() {
  const clock = useSceneClock()
  const rotor = useRef<Mesh>(null)
  useFrame(({ invalidate }) => {
    rotor.current!.rotation.y = clock.now()
    if (!clock.still) invalidate()
  })
  return (
    <mesh ref={rotor}>
      <torusKnotGeometry />
      <meshStandardMaterial color="#39d0ff" />
    </mesh>
  )
}

export default function App() {
  return (
    <Viewer>
      <Rotor />
    </Viewer>
  )
}
