import { Labels, Viewer } from 'twinglow'

const places = [
  { position: [-5, 0], text: 'Gate' },
  { position: [0, -4], text: '机房' },
  { position: [5, 2], text: 'Depot', icon: '★' },
]

export default function App() {
  return (
    <Viewer>
      <gridHelper args={[14, 14]} />
      <Labels data={places} />
    </Viewer>
  )
}
