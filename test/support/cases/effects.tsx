import * as kit from 'twinglow'
import { blocks, map } from '../component-inputs.tsx'
import { type Case, glowing, inWorld, moved } from './case.tsx'

const bandChanges = { duration: 1.3, width: 2.5, color: 'red', baseColor: 'green', ...moved }

export const EFFECTS: Case[] = [
  {
    name: 'EnergyShield',
    render: (props) => <kit.EnergyShield radius={2.5} {...props} />,
    changes: {
      center: [1, 0],
      radius: 1.5,
      shape: 'sphere',
      color: 'red',
      opacity: 0.3,
      pattern: 'hexagon',
      rim: 0,
      rimPower: 0.5,
      noise: 0,
      scan: 0,
      scanDuration: 1.9,
      scanMap: map,
      ...moved,
    },
    isAnimated: true,
    changesWith: [{ beside: blocks, changes: { contact: 0 } }, inWorld({ center: [1, 0] }), glowing(0)],
  },
  {
    name: 'ScanRing',
    render: (props) => <kit.ScanRing {...props}>{blocks}</kit.ScanRing>,
    changes: { ...bandChanges, center: [2, 2], maxRadius: 2, count: 3, variant: 'radar' },
    isAnimated: true,
    changesWith: [inWorld({ center: [1, 0] }), glowing(0)],
  },
  {
    name: 'RisingLine',
    render: (props) => <kit.RisingLine {...props}>{blocks}</kit.RisingLine>,
    changes: { ...bandChanges, range: [1, 2] },
    isAnimated: true,
    changesWith: [inWorld({ range: [0, 2] }), glowing(0)],
  },
  {
    name: 'Bloom',
    render: (props) => (
      <>
        {blocks}
        <kit.EnergyShield radius={2} contact={0} />
        <kit.Bloom {...props} />
      </>
    ),
    changes: { intensity: 3, radius: 1, threshold: 0.1, visible: false },
  },
  {
    name: 'Glow',
    render: (props) => (
      <>
        <kit.Glow {...props}>{blocks}</kit.Glow>
        <kit.Bloom />
      </>
    ),
    changes: { intensity: 0.2, color: 'red', ...moved },
  },
  {
    name: 'GridFloor',
    render: (props) => <kit.GridFloor radius={6} {...props} />,
    changes: {
      center: [2, 0],
      radius: 3,
      cellSize: 1.3,
      section: 2,
      color: 'red',
      opacity: 0.3,
      pulse: 0,
      duration: 2.2,
      ...moved,
    },
    isAnimated: true,
    changesWith: [inWorld({ center: [1, 0] }), glowing(3)],
  },
  {
    name: 'AmbientBackground',
    render: (props) => <kit.AmbientBackground {...props} />,
    changes: {
      particles: 9,
      color: 'red',
      accentColor: 'lime',
      background: 'navy',
      intensity: 0.2,
      speed: 9,
      visible: false,
    },
    isOverlay: true,
    isAnimated: true,
  },
  {
    name: 'SceneClock',
    render: (props) => (
      <kit.SceneClock time={1.4} {...props}>
        <kit.ScanRing maxRadius={6} width={1} />
      </kit.SceneClock>
    ),
    changes: { time: 2 },
    unseen: { paused: true, speed: 3 },
  },
]
