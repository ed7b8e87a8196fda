import type { Meta, StoryObj } from '@storybook/react-vite'
import { type ComponentRef, useEffect, useRef } from 'react'
import { Bloom, EnergyShield, GridFloor, Viewer } from 'twinglow'
import { Town } from './town.tsx'
import { Plant } from '../widgets/plant.tsx'

export default {
  title: 'Effects/EnergyShield',
  component: EnergyShield,
  argTypes: { scanMap: { control: false } },
  render: (props) => (
    <Viewer camera={{ position: [15, 10, 19], target: [0, 2, 0] }}>
      <EnergyShield {...props}>
        <Plant />
      </EnergyShield>
      <GridFloor position-y={-0.2} />
      <Bloom />
    </Viewer>
  ),
} satisfies Meta<typeof EnergyShield>

type Story = StoryObj<typeof EnergyShield>

/** With no props it encloses its children. */
export const Dome: Story = {}

export const Hexagons: Story = { args: { pattern: 'hexagon', color: '#12c9a5' } }

/** A bright line marks where it cuts the buildings and the ground. */
export const Contact: Story = {
  args: { radius: 105, center: [20, 0, 40], color: '#ff8a1f' },
  render: (props) => (
    <Viewer camera={{ position: [330, 260, 450], target: [10, 30, 20] }}>
      <Town />
      <EnergyShield {...props} />
      <Bloom />
    </Viewer>
  ),
}

/** `ref.hit(point)` sends a ripple. Click the sphere. */
export const Hits: Story = {
  args: { shape: 'sphere', radius: 1, pattern: 'hexagon', color: '#8a63ff' },
  render: function WithHits(props) {
    const shield = useRef<ComponentRef<typeof EnergyShield>>(null)
    useEffect(() => {
      const timer = setInterval(
        () => shield.current?.hit([Math.random() - 0.3, Math.random() - 0.3, 0.6]),
        1800,
      )
      return () => clearInterval(timer)
    }, [])
    return (
      <Viewer>
        <EnergyShield {...props} ref={shield} onClick={({ point }) => shield.current?.hit(point)} />
        <Bloom />
      </Viewer>
    )
  },
}
