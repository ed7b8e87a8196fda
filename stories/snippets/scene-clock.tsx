import { EnergyShield, SceneClock, Viewer, type SceneClockProps } from 'twinglow'

export default function App(options: SceneClockProps) {
  return (
    <SceneClock {...options}>
      <Viewer>
        <EnergyShield radius={10} />
      </Viewer>
    </SceneClock>
  )
}
