import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useState } from 'react'
import { CanvasTexture, CatmullRomCurve3, SRGBColorSpace, Vector3 } from 'three'
import { FlyLine, Overlay, Viewer } from 'twinglow'
import { simulateFlows } from '../support/flows.ts'
import { Plant } from '../widgets/plant.tsx'
import { UsFlights as Flights } from './us-flights.tsx'

export default {
  title: 'Lines/FlyLine',
  component: FlyLine,
  argTypes: { data: { control: false }, map: { control: false } },
  render: (props) => (
    <Viewer>
      <FlyLine {...props} />
    </Viewer>
  ),
} satisfies Meta<typeof FlyLine>

type Story = StoryObj<typeof FlyLine>

const SPOKES = Array.from({ length: 28 }, (_, i) => {
  const distance = 4 + 1.2 * Math.sqrt(i)
  return { to: [Math.cos(i * 2.4) * distance, Math.sin(i * 2.4) * distance] }
})

// prettier-ignore
const ROUTE = [[-6, 3], [-6, -3], [-2, -3], [-2, 2], [2, 2], [2, -3], [6, -3], [6, 3]]

const HELIX = new CatmullRomCurve3(
  Array.from({ length: 33 }, (_, i) => new Vector3(i / 3, Math.cos(i * 0.8), Math.sin(i * 0.8))),
)

function drawArrow(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 64 })
  const context = canvas.getContext('2d')!
  context.fillStyle = 'white'
  context.fill(new Path2D('M20 6h24l30 26l-30 26h-24l30-26z'))
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 })
}

/** One arc needs only its ends. */
export const Arc: Story = { args: { from: [-5, 0, 2], to: [5, 0, -2] } }

/** Rows may share an end. They start staggered. */
export const Comets: Story = { args: { from: [0, 0], data: SPOKES } }

export const Pulses: Story = { args: { ...Comets.args, head: 'pulse', color: '#ff8a1f', length: 0.4 } }

export const RoundedRoute: Story = { args: { path: ROUTE, cornerRadius: 1, width: 6, duration: 4 } }

/** Any three `Curve`, here as a tube. */
export const Tube: Story = { args: { path: HELIX, shape: 'tube', width: 0.3, color: '#14c8a0', duration: 4 } }

/** A `map` scrolls along the line, and `color` tints it. */
export const Arrows: Story = {
  args: { path: ROUTE, cornerRadius: 1.2, width: 0.6, widthUnit: 'world', color: '#0a84ff', speed: 2 },
  render: function WithMap(props) {
    const [map] = useState(drawArrow)
    return (
      <Viewer>
        <FlyLine {...props} map={map} />
      </Viewer>
    )
  },
}

// prettier-ignore
const PIPES = [
  { id: 'Steam', color: '#ff7a3d', path: [[-3.2, 3, -1.4], [-3.2, 3.7, -1.4], [-3.2, 3.7, 1.6], [-3.2, 1.1, 1.6]] },
  { id: 'Cooling water', color: '#0a84ff', path: [[-1.1, 3, -1.4], [-1.1, 3.5, -1.4], [-1.1, 3.5, 0.2], [-1.1, 2, 0.2], [-1.1, 2, 1.6], [-1.1, 1.1, 1.6]] },
  { id: 'Gas', color: '#ffc531', path: [[3.3, 2.3, 0.9], [3.3, 3.7, 0.9], [3.3, 3.7, -1.4], [1, 3.7, -1.4], [1, 3, -1.4]] },
  { id: 'Return', color: '#14c8a0', path: [[0.4, 0.3, 1.6], [1.5, 0.3, 1.6], [1.5, 0.3, 2.6], [4.7, 0.3, 2.6], [4.7, 0.3, -1.4], [1.7, 0.3, -1.4]] },
]

/** With `speed`, long and short pipes flow alike. Point at one for its name. */
export const PipesInAPlant: Story = {
  render: () => (
    <Viewer>
      <Plant />
      <FlyLine
        data={PIPES}
        getColor={({ color }) => color}
        getLabel={({ id }) => id}
        shape="tube"
        width={0.2}
        cornerRadius={0.4}
        head="pulse"
        length={0.5}
        trackOpacity={0.45}
        speed={2}
      />
    </Viewer>
  ),
}

/** Flights in 2008, from the US Bureau of Transportation Statistics, by way of `vega-datasets`. */
export const UsFlights: Story = {
  render: () => (
    <Viewer camera={{ direction: [0, 1.3, 1] }}>
      <Flights />
      <Overlay placement="bottom-left">US routes, 2008. Orange: 5,000 flights or more.</Overlay>
    </Viewer>
  ),
}

const FEED = simulateFlows(2000, 'uniform')
const COLORS = ['#0a84ff', '#0a84ff', '#14c8a0', '#ff8a1f']

/** Simulated. Each second six lines come and six go; the others keep their phase. */
export const LiveFeed: Story = {
  render: function Feed() {
    const [first, setFirst] = useState(0)
    useEffect(() => {
      const timer = setInterval(() => setFirst((index) => index + 6), 1000)
      return () => clearInterval(timer)
    }, [])
    const data = Array.from({ length: 48 }, (_, i) => FEED[(first + i) % FEED.length])
    return (
      <Viewer>
        <gridHelper
          args={[100, 10, '#7d8aa0', '#7d8aa0']}
          scale-z={0.6}
          material-opacity={0.2}
          material-transparent
        />
        <FlyLine data={data} getColor={({ id }) => COLORS[id % COLORS.length]} />
      </Viewer>
    )
  },
}

/** Simulated trips between 70 towns, in one draw. Lines thin and fade by themselves as they crowd. */
export const HundredThousand: Story = {
  name: '100,000 arcs',
  // Kept off the docs page, where it would slow the other stories.
  tags: ['!autodocs'],
  render: function Crowd(props) {
    const [data] = useState(() => simulateFlows(100_000, 'towns'))
    return (
      <Viewer>
        <FlyLine {...props} data={data} />
      </Viewer>
    )
  },
}
