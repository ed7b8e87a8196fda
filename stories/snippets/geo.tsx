import { Geo, Legend, TerrainHeatmap, Viewer } from 'twinglow'

const towns = [
  { position: [8.54, 47.37], value: 14 },
  { position: [7.45, 46.95], value: 11 },
  { position: [8.95, 46], value: 19 },
]

export default function App() {
  return (
    <Viewer>
      <Geo origin={[8.2, 46.8]}>
        <TerrainHeatmap data={towns} unit="°C" />
      </Geo>
      <Legend />
    </Viewer>
  )
}
