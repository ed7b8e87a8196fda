import { OrbitView } from '@deck.gl/core'
import { ArcLayer } from '@deck.gl/layers'
import { Line } from '@react-three/drei'
import { MeshLineGeometry, MeshLineMaterial } from 'meshline'
import {
  Group,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  QuadraticBezierCurve3,
  Raycaster,
  Scene,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three'
import { FlyLine as FlyLineComponent, PathFollower } from 'twinglow'
import { FlyLine, type FlyLineOptions, createGeoFrame, roundedPath } from 'twinglow/core'
import { arcControl } from '#core/layers/lines/arc.ts'
import { type Flow, simulateFlows } from '../../../stories/support/flows.ts'
import { Picture } from '../../support/picture.ts'
import { type Bench, median } from '../harness.ts'
import { fastestDeck } from './deck.ts'

/** Pixels, on every side. Tracks are drawn in full, at a fixed opacity. */
const WIDTH = 1
const LOOK = { width: WIDTH, trackOpacity: 0.3, opacity: 1 }
/** Degrees, and the distance from the middle of the ground. */
const VIEW = { fov: 40, elevation: 50, distance: 105 }
const PEER_SEGMENTS = 32
const ONCE = { runs: 1, warmUp: false }

const camera = new PerspectiveCamera(VIEW.fov, 16 / 9, 1, 500)
camera.position.setFromSphericalCoords(VIEW.distance, ((90 - VIEW.elevation) * Math.PI) / 180, 0)
camera.lookAt(0, 0, 0)

function arcPoints({ from, to }: Flow): Vector3[] {
  const [start, end] = [from, to].map(([x, z]) => new Vector3(x, 0, z))
  return new QuadraticBezierCurve3(start, arcControl(start, end, 0.25, new Vector3()), end).getPoints(
    PEER_SEGMENTS,
  )
}

/** Along streets: east or west, north or south, and east or west again. */
function streets({ from, to }: Flow): number[][] {
  const middle = (from[0] + to[0]) / 2
  return [from, [middle, from[1]], [middle, to[1]], to]
}

function meshlines(bench: Bench, lines: Vector3[][]): Mesh[] {
  const resolution = new Vector2(bench.width, bench.height)
  const material = new MeshLineMaterial({
    resolution,
    lineWidth: 2 * WIDTH,
    sizeAttenuation: 0,
    opacity: 0.3,
  })
  Object.assign(material, { transparent: true, depthWrite: false })
  return lines.map((points) => {
    const geometry = new MeshLineGeometry()
    geometry.setPoints(points)
    return new Mesh(geometry, material)
  })
}

function mount(bench: Bench, options: FlyLineOptions<Flow>) {
  const lines = new FlyLine<Flow>()
  const scene = new Scene().add(lines)
  let time = 0
  lines.setOptions({ ...LOOK, ...options })
  const draw = (): void => {
    lines.update((time += 1 / 60))
    bench.renderer.render(scene, camera)
  }
  return { lines, draw }
}

type Times = Record<'mount' | 'script per frame' | 'frame', number>

/** Milliseconds to build meshes and upload them, and then for a frame. */
async function timeMeshes(bench: Bench, build: () => Mesh[]): Promise<Times> {
  const group = new Group()
  const draw = (): void => bench.renderer.render(group, camera)
  const dispose = (): void => {
    for (const mesh of group.children.splice(0) as Mesh[]) mesh.geometry.dispose()
  }
  let mountTime = NaN
  await bench.withoutPixels(async () => {
    const times: number[] = []
    // The first is a warm-up, as ours has. Freeing the last meshes is not timed.
    for (let run = 0; run < 4; run++) {
      dispose()
      times.push(await bench.time(() => (group.add(...build()), draw()), ONCE))
    }
    mountTime = median(times.slice(1))
  })
  const frame = await bench.time(draw, { runs: 3 })
  const script = await bench.scriptTime(draw, { runs: 3, warmUp: false })
  dispose()
  return { mount: mountTime, 'script per frame': script, frame }
}

async function timeOurs(bench: Bench, options: FlyLineOptions<Flow>): Promise<Times> {
  const { lines, draw } = mount(bench, options)
  const frame = await bench.time(draw, { runs: 5 })
  let mountTime = NaN
  await bench.withoutPixels(async () => {
    mountTime = await bench.time(() => {
      const other = mount(bench, options)
      other.draw()
      other.lines.dispose()
    })
  })
  const script = await bench.scriptTime(draw, { runs: 3, warmUp: false })
  lines.dispose()
  return { mount: mountTime, 'script per frame': script, frame }
}

/** The pixels that lines cover, to show that both sides drew the same picture. */
const inkOf = (canvas: HTMLCanvasElement): number => new Picture(canvas).count(([, , blue]) => blue > 0)

/** With fewer segments than its default of 50, and without its antialiasing. */
function arcLayer(data: Flow[], visible: boolean): ArcLayer<Flow> {
  return new ArcLayer<Flow>({
    data,
    visible,
    numSegments: PEER_SEGMENTS,
    getSourcePosition: ({ from }) => [from[0], -from[1], 0],
    getTargetPosition: ({ to }) => [to[0], -to[1], 0],
    getSourceColor: [26, 159, 255, 77],
    getTargetColor: [26, 159, 255, 77],
    getWidth: WIDTH,
    // A share of half the span.
    getHeight: 0.5,
    parameters: { depthWriteEnabled: false },
  })
}

// In software a frame takes many seconds, so each side warms up on a few arcs and loads the rest unseen.
async function arcFrames(bench: Bench): Promise<void> {
  const zoom = Math.log2(bench.height / (2 * VIEW.distance * Math.tan((VIEW.fov * Math.PI) / 360)))
  const view = {
    views: new OrbitView({ orbitAxis: 'Z', fovy: VIEW.fov }),
    initialViewState: { target: [0, 0, 0], rotationX: VIEW.elevation, zoom },
  }
  for (const count of [10_000, 100_000]) {
    if (!bench.wants(`frame ${count} arcs`)) continue
    const data = simulateFlows(count, 'uniform')
    const few = data.slice(0, 100)
    const { lines, draw } = mount(bench, { data: few })
    draw()
    lines.setOptions({ ...LOOK, data })
    await bench.withoutPixels(async () => draw())
    const ours = await bench.time(draw, { warmUp: false })
    const ink = inkOf(bench.renderer.domElement)
    lines.dispose()
    const peer = await fastestDeck(bench, view, async (drawDeck) => {
      await drawDeck([arcLayer(few, true)])
      await drawDeck([arcLayer(data, false)])
      const figure = await bench.time((run) => drawDeck(run === 0 ? [arcLayer(data, true)] : undefined), {
        warmUp: false,
      })
      if (count > 10_000) return figure
      // Read before waiting: a WebGPU canvas gives up its picture when the task ends.
      const drawn = drawDeck()
      const peerInk = inkOf(document.querySelector('body > canvas:last-of-type')!)
      await drawn
      if (Math.abs(peerInk / ink - 1) > 0.1)
        throw new Error(`deck.gl covers ${peerInk} pixels, and we ${ink}`)
      return figure
    })
    bench.report({ work: `frame, ${count} arcs`, ours, peer, atLeastTimes: 2 })
  }
}

async function oneMeshEach(bench: Bench): Promise<void> {
  const data = simulateFlows(10_000, 'uniform')
  const ours = await timeOurs(bench, { data })
  const peer = await timeMeshes(bench, () => meshlines(bench, data.map(arcPoints)))
  const name = 'a meshline each'
  bench.report({
    work: 'mount, 10000 arcs, core',
    ours: ours.mount,
    peer: [name, peer.mount],
    atLeastTimes: 30,
  })
  const atLeastTimes = bench.isSoftware ? undefined : 50
  bench.report({ work: 'frame, 10000 arcs', ours: ours.frame, peer: [name, peer.frame], atLeastTimes })

  const { show, draw } = await bench.fiber(camera)
  await bench.withoutPixels(async () => {
    const props = await bench.time(
      (run) => (show(<FlyLineComponent key={run} data={data} {...LOOK} />), draw()),
    )
    const drei = await bench.time((run) => {
      show(data.map((flow) => <Line key={`${run} ${flow.id}`} points={arcPoints(flow)} lineWidth={WIDTH} />))
      draw()
    })
    bench.report({
      work: 'mount, 10000 arcs, props',
      ours: props,
      peer: ['a drei Line each', drei],
      atLeastTimes: 30,
    })
  })
  show(null)
}

async function updates(bench: Bench): Promise<void> {
  const data = simulateFlows(100_000, 'uniform')
  const changed = simulateFlows(100, 'uniform', 2)
  const moved = data.map((row, i) => (i % 1000 ? row : { ...changed[i / 1000], id: row.id }))
  await bench.withoutPixels(async () => {
    let set!: ReturnType<typeof mount>
    const megabytes = await bench.megabytes(() => ((set = mount(bench, { data })).draw(), set))
    const { uniforms } = (set.lines.getObjectByProperty('isMesh', true) as Mesh).material
    const onGpu = (uniforms.lines.words.byteLength + uniforms.chunks.words.byteLength) / 1e6
    bench.report({
      work: 'memory, 100000 arcs, heap and GPU',
      ours: megabytes + onGpu,
      unit: 'MB',
      atMost: 32,
    })
    const update = (versions: Flow[][]) =>
      bench.time(
        (run) => (set.lines.setOptions({ ...LOOK, data: versions.at(run % versions.length) }), set.draw()),
      )
    const fresh = await bench.time(() => {
      const other = mount(bench, { data })
      other.draw()
      other.lines.dispose()
    })
    bench.report({ work: 'mount, 100000 arcs', ours: fresh })
    bench.report({ work: 'same 100000 rows again', ours: await update([data]) })
    bench.report({ work: 'move 100 of 100000 rows', ours: await update([moved, data]) })
    bench.report({
      work: 'drop and add the first 100 of 100000 rows',
      ours: await update([data.slice(100), data]),
    })
    set.lines.setOptions({ ...LOOK, data, onArrive() {} })
    bench.report({ work: 'script per frame, 100000 arcs with onArrive', ours: await bench.time(set.draw) })
    const raycaster = new Raycaster()
    raycaster.setFromCamera(new Vector2(), camera)
    bench.report({
      work: 'pick, 100000 arcs',
      ours: await bench.time(() => raycaster.intersectObject(set.lines)),
    })
    const geo = createGeoFrame([0, 0])
    const inGeo = await bench.time(() => (set.lines.setOptions({ ...LOOK, data, geo }), set.draw()))
    bench.report({ work: 'same 100000 rows again, inside Geo', ours: inGeo })
    set.lines.dispose()
  })
}

async function routes(bench: Bench): Promise<void> {
  const data = simulateFlows(1000, 'uniform')
  const curves = () => data.map((flow) => roundedPath(streets(flow), 2))
  const material = new MeshBasicMaterial({ transparent: true, opacity: 0.3, depthWrite: false })
  const cases = [
    [
      'routes',
      {},
      'a meshline each',
      () =>
        meshlines(
          bench,
          curves().map((curve) => curve.getPoints(12)),
        ),
    ],
    [
      'tubes',
      { shape: 'tube', width: 0.3 },
      'a TubeGeometry each',
      () => curves().map((curve) => new Mesh(new TubeGeometry(curve, 64, 0.15, 8), material)),
    ],
  ] as const
  for (const [what, look, name, build] of cases) {
    const ours = await timeOurs(bench, { data, getPath: streets, cornerRadius: 2, ...look })
    const peer = await timeMeshes(bench, build)
    for (const step of ['mount', 'script per frame', 'frame'] as const)
      bench.report({ work: `${step}, 1000 ${what}`, ours: ours[step], peer: [name, peer[step]] })
  }

  const { show, draw } = await bench.fiber(camera)
  const followers = (key: number) =>
    data
      .slice(0, 200)
      .map((flow) => (
        <PathFollower key={`${key} ${flow.id}`} path={streets(flow)} cornerRadius={2} orient trail />
      ))
  bench.report({
    work: 'mount, 200 followers with trails',
    ours: await bench.time((run) => (show(followers(run)), draw()), { runs: 3 }),
  })
  bench.report({ work: 'frame, 200 followers with trails', ours: await bench.time(draw) })
  show(null)
}

export async function run(bench: Bench): Promise<void> {
  if (bench.wants('updates')) await updates(bench)
  if (bench.wants('routes')) await routes(bench)
  await arcFrames(bench)
  if (bench.wants('mount')) await oneMeshEach(bench)
}
