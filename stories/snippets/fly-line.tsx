import { FlyLine, Viewer } from 'twinglow'

const flows = [1, 2, 3, 4, 5, 6].map((i) => ({ from: [0, 0], to: [Math.cos(i) * 9, Math.sin(i) * 6] }))

export default function App() {
  return (
    <Viewer>
      <FlyLine data={flows} />
    </Viewer>
  )
}
