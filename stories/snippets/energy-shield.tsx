import { EnergyShield, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <EnergyShield radius={10} pattern="hexagon" />
    </Viewer>
  )
}
