import { FloorPlan, Legend, SensorMarkers, Viewer } from 'twinglow'

const sensors = [
  { id: 'Meeting room', position: [3, 3], value: 25 },
  { id: 'Office 1', position: [8, 3], value: 22 },
  { id: 'Server room', position: [13, 3], value: 29 },
]
const rooms = [
  { id: 'Meeting room', min: [0, 0], max: [6, 6] },
  { id: 'Office 1', min: [6, 0], max: [11, 6] },
  { id: 'Server room', min: [11, 0], max: [15, 6] },
]

export default function App() {
  return (
    <Viewer>
      <FloorPlan src="plans/office.svg" bounds={[-1, -1, 25, 15]} data={sensors} zones={rooms} unit="°C">
        <SensorMarkers />
      </FloorPlan>
      <Legend />
    </Viewer>
  )
}
