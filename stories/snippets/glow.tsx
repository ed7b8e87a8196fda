import { Bloom, Glow, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <Glow>
        <mesh>
          <torusKnotGeometry args={[1, 0.08, 160, 12]} />
          <meshStandardMaterial color="#39d0ff" />
        </mesh>
      </Glow>
      <Bloom />
    </Viewer>
  )
}
