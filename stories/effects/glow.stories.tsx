import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, Glow, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

const LAMPS = [
  { x: -3.2, color: '#ff3b30' },
  { x: -1.1, color: '#22dd66' },
  { x: 1, color: '#2255ff' },
]

export default {
  title: 'Effects/Glow',
  component: Glow,
  render: (props) => (
    <Viewer>
      <Plant />
      <Glow {...props}>
        {LAMPS.map(({ x, color }) => (
          <mesh key={x} position={[x, 2.3, -1.4]} rotation-x={Math.PI / 2}>
            <torusGeometry args={[0.95, 0.06, 12, 64]} />
            <meshBasicMaterial color={color} />
          </mesh>
        ))}
      </Glow>
      <Bloom />
    </Viewer>
  ),
} satisfies Meta<typeof Glow>

type Story = StoryObj<typeof Glow>

/** Every hue glows alike, and what is hidden behind a tank does not. */
export const StatusRings: Story = { args: { intensity: 1.5 } }
