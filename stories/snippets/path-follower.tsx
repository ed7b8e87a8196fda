import { FlyLine, PathFollower, Viewer } from 'twinglow'

const route = [
  [-6, 0, 4],
  [0, 0, 4],
  [0, 0, -4],
  [6, 0, -4],
]

export default function App() {
  return (
    <Viewer>
      <FlyLine path={route} cornerRadius={2} length={0} />
      <PathFollower path={route} cornerRadius={2} orient trail>
        <mesh>
          <boxGeometry args={[0.7, 0.5, 1.3]} />
          <meshStandardMaterial color="orange" />
        </mesh>
      </PathFollower>
    </Viewer>
  )
}
