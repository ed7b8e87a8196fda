import { Fence, Viewer } from 'twinglow'

const route = [
  [-6, 0, 4],
  [0, 0, 4],
  [0, 0, -4],
  [6, 0, -4],
]

export default function App() {
  return (
    <Viewer>
      <Fence path={route} />
    </Viewer>
  )
}
