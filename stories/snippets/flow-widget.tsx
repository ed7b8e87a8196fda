import { FlowWidget } from 'twinglow'

const flows = [1, 2, 3, 4, 5, 6].map((i) => ({
  from: [0, 0],
  to: [Math.cos(i) * 9, Math.sin(i) * 6],
  value: i * 10,
}))

export default function App() {
  return <FlowWidget data={flows} unit="t" />
}
