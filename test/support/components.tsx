import * as kit from 'twinglow'
import { blocks, fewer, map, plots, route, rows, square } from './component-inputs.tsx'

export interface ComponentCase {
  name: string
  /** The component with whatever it needs to draw, within about 4 units of the origin. */
  render(props: object): React.ReactNode
  /** For each prop, a value that changes the picture. */
  changes: Record<string, unknown>
  /** Drawn over the scene or behind it, where fog and clipping planes do not apply. */
  isOverlay?: boolean
  isAnimated?: boolean
  /** Has lines that lie in its faces, whose pixels depend on the kind of depth buffer. */
  hasEdges?: boolean
}

const moved = { position: [0.5, 0.3, 0], rotation: [0, 1, 0], scale: 0.7, visible: false }

const heatChanges = {
  data: fewer,
  getValue: (row) => -row.value,
  getPosition: ({ position: [x, y, z] }) => [z, y, x],
  interpolation: 'nearest',
  radius: 0.8,
  power: 1,
  domain: [0, 100],
  colors: 'viridis',
  bands: 3,
  isolines: 4,
  validRange: [0, 20],
  opacity: 0.5,
  shading: 0,
  zones: [{ id: 'west', min: [-4, -4], max: [0, 4] }],
  thresholds: [{ id: 'hot', above: 20 }],
  ...moved,
}
const bandChanges = { duration: 1.3, width: 2.5, color: 'red', baseColor: 'green', ...moved }
const inField = (view) => (
  <kit.HeatField data={rows} bounds={[-3, 0, -3, 3, 2, 3]} onDataIssue={() => {}}>
    {view}
  </kit.HeatField>
)
const quiet = { onDataIssue() {} }

/** Every public scene component but the video ones, whose pictures arrive by themselves. */
export const COMPONENTS: ComponentCase[] = [
  {
    name: 'HeatmapModel',
    render: (props) => (
      <kit.HeatmapModel data={rows} {...quiet} {...props}>
        {blocks}
      </kit.HeatmapModel>
    ),
    changes: {
      ...heatChanges,
      verticalScale: 9,
      include: 'Tower',
      exclude: ['Tower'],
      hide: ['Floor'],
      side: 'back',
      ghost: true,
      cutaway: { x: 0 },
    },
  },
  {
    name: 'TerrainHeatmap',
    render: (props) => <kit.TerrainHeatmap data={rows} resolution={32} {...quiet} {...props} />,
    changes: {
      ...heatChanges,
      variant: 'columns',
      height: 3,
      bounds: [-2, -2, 2, 2],
      resolution: 8,
      clip: square(1.5),
      map,
    },
  },
  {
    name: 'HeatField',
    render: (props) => (
      <kit.HeatField data={rows} {...quiet} {...props}>
        <kit.HeatSlice />
      </kit.HeatField>
    ),
    changes: { data: fewer, bounds: [-1, 0, -1, 1, 1, 1], colors: 'magma', ...moved },
  },
  {
    name: 'HeatSlice',
    render: (props) => inField(<kit.HeatSlice {...props} />),
    changes: { axis: 'z', offset: 0.2, isolines: 0, opacity: 0.4, ...moved },
  },
  {
    name: 'HeatVolume',
    render: (props) => inField(<kit.HeatVolume resolution={12} {...props} />),
    changes: { isovalue: [20], opacity: 0.1, resolution: 4, ...moved },
  },
  {
    name: 'SensorMarkers',
    render: (props) => inField(<kit.SensorMarkers labels {...props} />),
    changes: { labels: () => 'x', size: 20, fontSize: 8, color: 'red', background: 'blue', visible: false },
    isOverlay: true,
  },
  {
    name: 'Labels',
    render: (props) => <kit.Labels data={rows} {...quiet} {...props} />,
    changes: {
      data: rows.slice(9),
      getText: () => 'y',
      getIcon: () => '★',
      getColor: () => 'red',
      getPriority: ({ id }) => id,
      fontSize: 8,
      color: 'lime',
      background: 'blue',
      lift: 12,
      ...moved,
    },
    isOverlay: true,
  },
  {
    name: 'PointEditor',
    render: (props) => <kit.PointEditor points={fewer} onChange={() => {}} panel={false} {...props} />,
    changes: { points: rows, ...moved },
    isOverlay: true,
  },
  {
    name: 'FlyLine',
    render: (props) => (
      <kit.FlyLine
        data={fewer}
        getFrom={({ position }) => position}
        getTo={() => [0, 0, 0]}
        {...quiet}
        {...props}
      />
    ),
    changes: {
      data: rows,
      getTo: () => [1, 0, 1],
      getColor: () => 'red',
      getWidth: () => 6,
      arcHeight: 0.8,
      shape: 'tube',
      width: 7,
      color: 'red',
      opacity: 0.3,
      trackColor: 'lime',
      trackOpacity: 1,
      length: 0.9,
      head: 'pulse',
      map,
      stagger: 0,
      duration: 0.7,
      speed: 0.3,
      delay: 9,
      ...moved,
    },
    isAnimated: true,
  },
  {
    name: 'PathFollower',
    render: (props) => (
      <kit.PathFollower path={route} {...props}>
        <mesh>
          <boxGeometry args={[1.5, 1, 1]} />
          <meshStandardMaterial />
        </mesh>
      </kit.PathFollower>
    ),
    changes: {
      path: route.toReversed(),
      cornerRadius: 1.5,
      closed: true,
      duration: 1.9,
      speed: 0.2,
      delay: 1,
      orient: true,
      trail: true,
      ...moved,
    },
    isAnimated: true,
  },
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
  },
  {
    name: 'ScanRing',
    render: (props) => <kit.ScanRing {...props}>{blocks}</kit.ScanRing>,
    changes: { ...bandChanges, center: [2, 2], maxRadius: 2, count: 3, variant: 'radar' },
    isAnimated: true,
  },
  {
    name: 'RisingLine',
    render: (props) => <kit.RisingLine {...props}>{blocks}</kit.RisingLine>,
    changes: { ...bandChanges, range: [1, 2] },
    isAnimated: true,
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
  },
  {
    name: 'Buildings',
    hasEdges: true,
    render: (props) => <kit.Buildings data={plots} levelHeight={0.5} {...quiet} {...props} />,
    changes: {
      data: plots.slice(1),
      getHeight: () => 0.7,
      getBase: () => 1,
      getColor: () => 'red',
      levelHeight: 0.9,
      color: 'red',
      topColor: 'lime',
      edges: false,
      edgeColor: 'red',
      windows: 1,
      windowColor: 'red',
      ...moved,
    },
  },
  {
    name: 'Regions',
    hasEdges: true,
    render: (props) => <kit.Regions data={plots} getValue={(_, i) => i} {...quiet} {...props} />,
    changes: {
      data: plots.slice(1),
      getValue: (_, i) => -i,
      getColor: () => 'red',
      domain: [0, 9],
      colors: 'magma',
      bands: 2,
      height: 1,
      getHeight: (_, i) => i + 1,
      edges: false,
      edgeColor: 'red',
      edgeWidth: 4,
      ...moved,
    },
  },
  {
    name: 'Fence',
    render: (props) => <kit.Fence path={route} height={1.5} {...props} />,
    changes: {
      path: square(2),
      closed: true,
      cornerRadius: 1,
      height: 3,
      color: 'red',
      stripes: 0,
      duration: 0.9,
      ...moved,
    },
    isAnimated: true,
  },
  {
    name: 'AmbientBackground',
    render: (props) => <kit.AmbientBackground {...props} />,
    changes: {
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
]
