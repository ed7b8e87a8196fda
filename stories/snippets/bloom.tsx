import { Bloom, EnergyShield, Viewer } from 'twinglow'

export default function App() {
  return (
    <Viewer>
      <EnergyShield radius={10} />
      <Bloom />
    </Viewer>
  )
}
