import * as kit from 'twinglow'
import { rows } from '../component-inputs.tsx'
import { type Case, inWorld, quiet } from './case.tsx'
import { fieldChanges } from './heat.tsx'

/** A small PNG with one wall across it, which loads faster than an SVG does. */
function drawingWithWallAt(x: number): string {
  // These cases are also listed where there is no DOM.
  if (typeof document === 'undefined') return ''
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 })
  canvas.getContext('2d').fillRect(x, 2, 2, 28)
  return canvas.toDataURL()
}

const [WEST, MIDDLE, EAST] = [6, 15, 24].map(drawingWithWallAt)

export const PLANS: Case[] = [
  {
    name: 'FloorPlan',
    render: (props) => (
      <kit.FloorPlan src={MIDDLE} bounds={[-4, -4, 4, 4]} data={rows} {...quiet} {...props} />
    ),
    changes: { ...fieldChanges, src: WEST, bounds: [-2, -3, 2, 3], color: 'red' },
    changesWith: [
      { props: { readings: fieldChanges.readings }, changes: { getId: ({ id }) => 39 - id } },
      { props: { zones: fieldChanges.zones }, changes: { getZone: () => 'west' } },
      { props: { radius: 0.8 }, changes: { background: 'transparent' } },
      inWorld({ interpolation: 'peaks', scale: 0.6 }),
    ],
    unseen: {
      unit: '°C',
      transition: 0,
      selected: 3,
      getLabel: () => 'a',
      fetcher: (url, init) => fetch(url, init),
    },
    sources: [WEST, EAST],
  },
]
