import { ScanRing, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <ScanRing>
        <group>
          {Array.from({ length: 49 }, (_, i) => (
            <mesh key={i} position={[(i % 7) * 3 - 9, 1 + ((i * 5) % 4) / 2, Math.floor(i / 7) * 3 - 9]}>
              <boxGeometry args={[2, 2 + ((i * 5) % 4), 2]} />
              <meshStandardMaterial color="#33425e" />
            </mesh>
          ))}
        </group>
      </ScanRing>
    </Viewer>
  )
}
