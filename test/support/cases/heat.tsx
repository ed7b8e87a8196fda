import * as kit from 'twinglow'
import { blocks, fewer, map, rows, square } from '../component-inputs.tsx'
import { type Case, type Variant, inWorld, moved, quiet, storeOf, swapped } from './case.tsx'
import { BoxGeometry, Mesh } from 'three'

export const fieldChanges = {
  data: fewer,
  getValue: (row) => -row.value,
  getPosition: swapped,
  interpolation: 'nearest',
  radius: 0.8,
  power: 1,
  maxUncertainty: 0.01,
  domain: [0, 100],
  colors: 'viridis',
  bands: 3,
  isolines: 4,
  validRange: [0, 20],
  opacity: 0.5,
  zones: [{ id: 'west', min: [-4, -4], max: [0, 4] }],
  thresholds: [{ id: 'hot', above: 20 }],
  readings: storeOf(rows.map(({ id, value }) => ({ id, value: -value }))),
  ...moved,
}
const heatChanges = { ...fieldChanges, shading: 0 }
const heatChangesWith: Variant[] = [
  { props: { readings: fieldChanges.readings }, changes: { getId: ({ id }) => 39 - id } },
  { props: { zones: fieldChanges.zones }, changes: { getZone: () => 'west' } },
  inWorld({ interpolation: 'peaks', scale: 0.6 }),
  { props: { wallCellSize: 1 }, changes: { walls: true } },
  { props: { walls: true, wallCellSize: 1 }, changes: { wallCellSize: 1.5 } },
]
const heatUnseen = { unit: '°C', transition: 0, selected: 3, getLabel: () => 'a' }
const inField = (view) => (
  <kit.HeatField data={rows} bounds={[-3, 0, -3, 3, 2, 3]} onDataIssue={() => {}}>
    {view}
  </kit.HeatField>
)

export const HEAT: Case[] = [
  {
    name: 'HeatmapModel',
    render: (props) => (
      <kit.HeatmapModel data={rows} {...quiet} {...props}>
        {blocks}
      </kit.HeatmapModel>
    ),
    changes: {
      object: new Mesh(new BoxGeometry(3, 3, 3)),
      ...heatChanges,
      verticalScale: 9,
      include: 'Tower',
      exclude: ['Tower'],
      hide: ['Floor'],
      side: 'back',
      ghost: true,
      xray: true,
      cutaway: { x: 0 },
    },
    changesWith: heatChangesWith,
    unseen: heatUnseen,
  },
  {
    name: 'TerrainHeatmap',
    // Low, because where a terrain folds over itself, the kind of depth buffer decides which layer a pixel shows.
    render: (props) => <kit.TerrainHeatmap data={rows} resolution={32} height={0.8} {...quiet} {...props} />,
    changes: {
      ...heatChanges,
      variant: 'columns',
      height: 3,
      bounds: [-2, -2, 2, 2],
      resolution: 8,
      clip: square(1.5),
      map,
    },
    changesWith: [
      ...heatChangesWith,
      { props: { variant: 'columns', resolution: 6 }, changes: { columnShape: 'square' } },
    ],
    unseen: { ...heatUnseen, castShadow: false, receiveShadow: false },
  },
  {
    name: 'HeatField',
    render: (props) => (
      <kit.HeatField data={rows} {...quiet} {...props}>
        <kit.HeatSlice />
      </kit.HeatField>
    ),
    changes: { ...fieldChanges, verticalScale: 9, bounds: [-1, 0, -1, 1, 1, 1] },
    changesWith: heatChangesWith,
    unseen: { ...heatUnseen, shading: 0 },
  },
  {
    name: 'HeatSlice',
    render: (props) => inField(<kit.HeatSlice {...props} />),
    changes: { axis: 'z', offset: 0.2, isolines: 0, opacity: 0.4, ...moved },
    unseen: { draggable: true },
  },
  {
    name: 'HeatVolume',
    render: (props) => inField(<kit.HeatVolume resolution={12} {...props} />),
    changes: { isovalue: [20], opacity: 0.1, resolution: 4, ...moved },
  },
  {
    name: 'SensorMarkers',
    render: (props) => inField(<kit.SensorMarkers labels {...props} />),
    changes: {
      fontFamily: 'monospace',
      locale: 'ar-EG',
      labels: () => 'x',
      size: 20,
      fontSize: 8,
      color: 'red',
      background: 'blue',
      visible: false,
    },
    isOverlay: true,
  },
  {
    name: 'PointEditor',
    render: (props) => <kit.PointEditor points={fewer} onChange={() => {}} panel={false} {...props} />,
    changes: { points: rows, ...moved },
    isOverlay: true,
    unseen: { defaultValue: 3, panel: true },
  },
]
