import { Buildings, Geo, Viewer } from 'twinglow'

const footprints = [12, 40, 25, 60].map((height, i) => ({
  type: 'Feature' as const,
  properties: { height },
  geometry: {
    type: 'Polygon' as const,
    coordinates: [
      [
        [0, 0],
        [2, 0],
        [2, 3],
        [0, 3],
        [0, 0],
      ].map(([east, north]) => [7.42 + (east + i * 3) / 1e4, 43.73 + north / 1e4]),
    ],
  },
}))

export default function App() {
  return (
    <Viewer>
      <Geo origin={[7.42, 43.73]}>
        <Buildings data={footprints} />
      </Geo>
    </Viewer>
  )
}
