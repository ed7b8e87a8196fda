import type { Meta, StoryObj } from '@storybook/react-vite'
import { GridFloor, VideoMaterial, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

export default {
  title: 'Effects/VideoMaterial',
  component: VideoMaterial,
  args: { src: 'video/ripple.webm', poster: 'video/ripple.jpg' },
  render: (props) => (
    <Viewer>
      <Plant />
      <mesh rotation-x={-Math.PI / 2} position-y={-0.2}>
        <circleGeometry args={[10, 48]} />
        <VideoMaterial {...props} />
      </mesh>
    </Viewer>
  ),
} satisfies Meta<typeof VideoMaterial>

type Story = StoryObj<typeof VideoMaterial>

/** The clip's black is clear. */
export const GroundRipple: Story = {}

const TANKS = [-7, 0, 7]

/** A blinking marker over each tank. */
export const Markers: Story = {
  render: (props) => (
    <Viewer camera={{ position: [0, 9, 26] }}>
      {TANKS.map((x) => (
        <group key={x} position-x={x}>
          <mesh position-y={2}>
            <cylinderGeometry args={[2.2, 2.2, 4, 48]} />
            <meshStandardMaterial color="#55688a" roughness={0.45} metalness={0.4} />
          </mesh>
          <mesh position-y={7}>
            <planeGeometry args={[5, 5]} />
            <VideoMaterial {...props} />
          </mesh>
        </group>
      ))}
      <GridFloor />
    </Viewer>
  ),
}

/** With normal blending the clip is the surface. */
export const Skin: Story = {
  args: { blending: 'normal' },
  render: (props) => (
    <Viewer>
      <mesh position-y={2}>
        <boxGeometry args={[4, 4, 4]} />
        <VideoMaterial {...props} />
      </mesh>
      <GridFloor />
    </Viewer>
  ),
}
