import type { Meta, StoryObj } from '@storybook/react-vite'
import { EffectComposer, Vignette } from '@react-three/postprocessing'
import { AmbientBackground, Bloom, EnergyShield, FlyLine, GridFloor, ScanRing, Viewer } from 'twinglow'
import { Town } from './town.tsx'

const ROUTES = Array.from({ length: 12 }, (_, i) => ({
  to: [Math.cos(i * 2.4) * 230, Math.sin(i * 2.4) * 230],
}))

const SHOW = (
  <>
    <ScanRing>
      <Town />
    </ScanRing>
    <EnergyShield center={[-110, 110]} radius={70} pattern="hexagon" color="#12c9a5" />
    <FlyLine from={[0, 90, 0]} data={ROUTES} color="#ffa62b" />
    <GridFloor position-y={-1} />
    <AmbientBackground />
  </>
)

export default {
  title: 'Effects/Bloom',
  component: Bloom,
  render: (props) => (
    <Viewer>
      {SHOW}
      <Bloom {...props} />
    </Viewer>
  ),
} satisfies Meta<typeof Bloom>

type Story = StoryObj<typeof Bloom>

/** Shields, lines and scan bands glow as soon as it is there. */
export const LightShow: Story = { args: { intensity: 1, radius: 0.5 } }

/** Inside a composer it is one of the effects. */
export const InAComposer: Story = {
  render: (props) => (
    <Viewer>
      {SHOW}
      <EffectComposer>
        <Bloom {...props} />
        <Vignette />
      </EffectComposer>
    </Viewer>
  ),
}
