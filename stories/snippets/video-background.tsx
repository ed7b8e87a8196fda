import { VideoBackground, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <mesh>
        <torusKnotGeometry args={[1, 0.08, 160, 12]} />
        <meshStandardMaterial color="#39d0ff" />
      </mesh>
      <VideoBackground src="video/ripple.webm" poster="video/ripple.jpg" />
    </Viewer>
  )
}
