import { BoxGeometry, Group, Mesh, MeshStandardMaterial, type Object3D, Vector3 } from 'three'
import { hasSampleData, sampleUrl } from '../../../stories/support/sample-data.ts'
import * as inputs from './inputs.ts'
import type { Places, Shapes } from './inputs.ts'
import { type Part, boundsOf } from './ways.tsx'

/** One component on one input. */
export interface Job {
  component: string
  input: Places
  /** What is on screen. `turn` is 0 or 1, and gives other values. `heat` holds the heat component's data props. */
  parts(turn: number, heat: object): Part[]
  /** Whether it shows a heat field, and so takes columns, `setValues` and a store too. */
  isHeat?: boolean
  /** Has a tenth as many rows, in the same layout. */
  tenth?: Job
}

type Scene = Pick<Job, 'parts' | 'isHeat'>
type Load<Input> = () => Input | Promise<Input>

const part = (name: string, props: object = {}, ...children: (Part | Object3D)[]): Part => ({
  name,
  props,
  children,
})

const block = new BoxGeometry()
const paint = new MeshStandardMaterial({ color: '#789' })

function blocksAt({ places }: Places): Group {
  const meshes = places.map((place) => new Mesh(block, paint).translateOnAxis(new Vector3(...place), 1))
  return new Group().add(...meshes)
}

/** A slab under the places, as large as they spread. */
function floorOf(input: Places): Mesh {
  const bounds = boundsOf(input)
  const floor = new Mesh(block, paint)
  bounds.getCenter(floor.position).setY(bounds.min.y)
  bounds.getSize(floor.scale).setY(floor.scale.x / 100)
  return floor
}

const heat = (parts: (props: object, turn: number) => Part): Scene => ({
  isHeat: true,
  parts: (turn, props) => [parts(props, turn)],
})
const view =
  (name: string, props = {}) =>
  (): Scene =>
    heat((field) => part('HeatField', field, part(name, props)))
const terrain = (props: object) => (): Scene =>
  heat((field) => part('TerrainHeatmap', { ...field, ...props }))
const painted =
  (props: object) =>
  (input: Places): Scene => {
    const floor = floorOf(input)
    return heat((field) => part('HeatmapModel', { ...field, ...props }, floor))
  }

const onPlan = ({ src }: { src: string }): Scene =>
  heat((field) => part('FloorPlan', { ...field, src, bounds: [0, 0, 100, 60] }))

/** For rows that are not heat: both versions are made beforehand, as a user's arrive from a server. */
function withRows(name: string, rowsAt: (turn: number) => object[], props = {}, key = 'data'): Scene {
  const versions = [0, 1].map(rowsAt)
  return { parts: (turn) => [part(name, { [key]: versions[turn], ...props })] }
}

const lines =
  (props: object) =>
  ({ places }: Places): Scene =>
    withRows(
      'FlyLine',
      (turn) =>
        Array.from({ length: places.length / 2 }, (_, id) => ({
          id,
          from: places[id * 2],
          to: places[(id * 2 + 1 + (id % 10 ? 0 : turn * 14)) % places.length],
        })),
      props,
    )
const labels = ({ places }: Places): Scene =>
  withRows('Labels', (turn) =>
    places.map((position, id) => ({ position, text: `Site ${id}: ${(id % 9) + turn}` })),
  )
const shapes =
  (name: string) =>
  ({ features }: Shapes): Scene =>
    withRows(name, (turn) => features.map((feature, row) => ({ ...feature, value: (row * 7 + turn) % 50 })))
const along =
  (name: string, props: object) =>
  ({ places }: Places): Scene =>
    withRows(name, (turn) => places.slice(turn), props, 'path')
const points = ({ places }: Places): Scene =>
  withRows(
    'PointEditor',
    (turn) => places.map((position, id) => ({ id, position: id ? position : [turn, 0, 0] })),
    { onChange() {}, panel: false },
    'points',
  )

/** An effect over or beside a mesh at each place. */
const effect =
  (parts: (blocks: Group, turn: number) => (Part | Object3D)[]) =>
  (input: Places): Scene => {
    const blocks = blocksAt(input)
    return { parts: (turn) => [part('group', {}, ...parts(blocks, turn))] }
  }
const beside = (name: string, key: string, props = {}) =>
  effect((blocks, turn) => [blocks, part(name, { ...props, [key]: 0.5 + turn / 4 })])
const over = (name: string) => effect((blocks, turn) => [part(name, { width: 5 + turn }, blocks)])

function model(file: string, name: string, min: number[], max: number[]): Load<Places & { src: string }> {
  const toModel = (place: number[]) =>
    place.map((at, axis) => min[axis] + (at / [100, 10, 60][axis]) * (max[axis] - min[axis]))
  const { places } = inputs.simulatePlaces('racks', 80)
  return () => ({
    name: `80 on the ${name}`,
    places: places.map(toModel),
    src: sampleUrl(`models/${file}.glb`),
  })
}

const sizes = (layout: Parameters<typeof inputs.simulatePlaces>[0], small: number, usual: number) =>
  [small, usual, usual * 10].map((count) => () => inputs.simulatePlaces(layout, count))
const planSizes = sizes('racks', 20, 1000).map((load) => () => ({ ...load(), src: '/plans/office.svg' }))
const shapeSizes = (small: number, usual: number) =>
  [small, usual, usual * 10].map((count) => () => inputs.simulateShapes(count))
const { loadStations, loadEarthquakes, loadTowns, loadThermocouples, loadFlights, loadShapes } = inputs
const VIDEO = { src: '/video/ripple.webm' }

/** The component; its scene; a small input, a usual one and ten times that; and real ones. */
const TABLE: [string, (input: never) => Scene, Load<Places>[], Load<Places>[]?][] = [
  ['HeatmapModel', painted({}), sizes('racks', 20, 1000), [loadThermocouples, loadStations]],
  ['HeatmapModel, nearest', painted({ interpolation: 'nearest' }), sizes('tunnel', 20, 1000)],
  ['HeatmapModel, radius', painted({ radius: 6 }), sizes('campus', 20, 1000)],
  [
    'HeatmapModel, src',
    ({ src }) => heat((field) => part('HeatmapModel', { ...field, src })),
    [],
    [
      model('duplex', 'duplex', [0, 0, 0], [9, 6, 18]),
      model('robot-hand-meshopt', 'robot hand', [-0.06, 0, -0.06], [0.06, 0.18, 0.06]),
      model('red-city-draco', 'red city', [-175e3, 0, -210e3], [175e3, 5e4, 210e3]),
    ],
  ],
  ['TerrainHeatmap', terrain({}), sizes('tunnel', 20, 1000), [loadStations]],
  [
    'TerrainHeatmap, density',
    terrain({ interpolation: 'density' }),
    sizes('campus', 100, 10_000),
    [loadEarthquakes, loadTowns],
  ],
  [
    'TerrainHeatmap, peaks',
    terrain({ interpolation: 'peaks' }),
    sizes('campus', 20, 1000),
    [loadEarthquakes],
  ],
  ['TerrainHeatmap, columns', terrain({ variant: 'columns' }), sizes('racks', 20, 1000)],
  ['FloorPlan', onPlan, planSizes],
  ['HeatSlice', view('HeatSlice'), sizes('campus', 20, 1000), [loadThermocouples]],
  ['HeatVolume', view('HeatVolume'), sizes('racks', 20, 1000), [loadThermocouples]],
  ['HeatVolume, shell', view('HeatVolume', { isovalue: 27 }), sizes('racks', 20, 1000)],
  ['SensorMarkers', view('SensorMarkers', { labels: true }), sizes('racks', 20, 1000), [loadStations]],
  ['PointEditor', points, sizes('racks', 10, 100)],
  ['Labels', labels, sizes('racks', 20, 1000), [loadStations]],
  ['FlyLine', lines({}), sizes('campus', 20, 2000), [loadFlights]],
  ['FlyLine, tubes', lines({ shape: 'tube' }), sizes('campus', 20, 200)],
  ['PathFollower', along('PathFollower', { trail: true, cornerRadius: 1 }), sizes('tunnel', 5, 300)],
  ['Fence', along('Fence', {}), sizes('tunnel', 5, 300)],
  [
    'Buildings',
    shapes('Buildings'),
    shapeSizes(20, 1000),
    [
      () => loadShapes('city/manhattan-buildings.geojson', 'in Manhattan'),
      () => loadShapes('city/monaco-buildings.geojson', 'in Monaco'),
    ],
  ],
  [
    'Regions',
    shapes('Regions'),
    shapeSizes(10, 300),
    [() => loadShapes('regions/countries-110m.geojson', 'countries', [10, 30])],
  ],
  ['No effect', effect((blocks) => [blocks]), sizes('racks', 20, 200)],
  [
    'EnergyShield',
    beside('EnergyShield', 'opacity', { center: [50, 0, 30], radius: 30 }),
    sizes('racks', 20, 200),
  ],
  ['ScanRing', over('ScanRing'), sizes('racks', 20, 200)],
  ['RisingLine', over('RisingLine'), sizes('racks', 20, 200)],
  [
    'Glow and Bloom',
    effect((blocks, turn) => [part('Glow', {}, blocks), part('Bloom', { intensity: 1 + turn })]),
    sizes('racks', 20, 200),
  ],
  ['GridFloor', beside('GridFloor', 'opacity'), sizes('racks', 20, 200)],
  ['AmbientBackground', beside('AmbientBackground', 'intensity'), sizes('racks', 20, 200)],
  ['VideoBackground', beside('VideoBackground', 'opacity', VIDEO), sizes('racks', 20, 200)],
  ['VideoMaterial', beside('VideoMaterial', 'opacity', VIDEO), sizes('racks', 20, 200)],
]

/** One at a time, so that only the job at hand takes memory. */
export async function* listJobs(wants: (name: string) => boolean): AsyncGenerator<Job> {
  for (const [component, sceneOf, simulated, real = []] of TABLE) {
    let previous: Job | undefined
    for (const [index, load] of [...simulated, ...(hasSampleData ? real : [])].entries()) {
      const input = await load()
      if (!wants(`${component}: ${input.name}`)) continue
      const tenth = index === 2 && simulated.length > 0 ? previous : undefined
      yield (previous = { component, input, tenth, ...sceneOf(input as never) })
    }
  }
}
