import { Overlay, Viewer, type OverlayProps } from 'twinglow'

export default function App(props: OverlayProps) {
  return (
    <Viewer>
      <mesh>
        <torusKnotGeometry args={[1, 0.08, 160, 12]} />
        <meshStandardMaterial color="#39d0ff" />
      </mesh>
      <Overlay {...props}>
        <button type="button">Any DOM</button>
      </Overlay>
    </Viewer>
  )
}
