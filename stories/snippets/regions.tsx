import { Geo, Regions, Viewer } from 'twinglow'

const districts = [3, 8, 5].map((value, i) => ({
  type: 'Feature' as const,
  properties: { name: `District ${i + 1}`, value },
  geometry: {
    type: 'Polygon' as const,
    coordinates: [
      [
        [i, 46],
        [i + 1, 46],
        [i + 1.3, 47],
        [i + 0.3, 47],
        [i, 46],
      ],
    ],
  },
}))

export default function App() {
  return (
    <Viewer>
      <Geo origin={[1.5, 46.5]}>
        <Regions data={districts} />
      </Geo>
    </Viewer>
  )
}
