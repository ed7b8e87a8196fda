import { VideoMaterial, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[10, 10]} />
        <VideoMaterial src="video/ripple.webm" poster="video/ripple.jpg" />
      </mesh>
    </Viewer>
  )
}
