import { Vector3 } from 'three'
import { FlyLine, Geo, Viewer, useGeo } from 'twinglow'

function Mast({ lng, lat }: { lng: number; lat: number }) {
  const position = useGeo()!.toScene(lng, lat, 300, new Vector3())
  return (
    <mesh position={position}>
      <coneGeometry args={[90, 600]} />
      <meshStandardMaterial color="orange" />
    </mesh>
  )
}

export default function App() {
  return (
    <Viewer>
      <Geo origin={[8.54, 47.37]}>
        <Mast lng={8.53} lat={47.37} />
        <Mast lng={8.55} lat={47.38} />
        <FlyLine from={[8.53, 47.37, 600]} to={[8.55, 47.38, 600]} />
      </Geo>
    </Viewer>
  )
}
