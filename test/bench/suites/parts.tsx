import { createRef } from 'react'
import * as THREE from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { Model, type ModelProps, Parts, type PartsProps, type PartsRef } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { type Bench, median } from '../harness.ts'
import { PARTS, plantCamera, plantUrl } from './model.tsx'

const STATES = { running: 'green', idle: 'steelblue', fault: 'red' }
const NAMES = Object.keys(STATES)
const COLORS = Object.values(STATES).map((css) => new THREE.Color(css))
const IDS = Array.from({ length: PARTS }, (_, i) => `Part ${i}`)
const TURNS = [0, 1].map((turn) => IDS.map((id, i) => ({ id, state: NAMES[(i + turn) % 3] })))
const LISTS = TURNS.map((rows) => rows.map(({ state }) => state))
/** One pick is too quick for the browser's clock. */
const PICKS = 20
const RUNS = { runs: 101, seconds: 3 }

/** One way to show the plant. */
interface Way {
  load(): Promise<void>
  recolor(turn: number): unknown
  /** Begins an explosion. The result moves it on by one frame. */
  explode(): (frame: number) => void
  clear(): void
}

async function loadMeshes(
  src: string,
): Promise<[THREE.Object3D, THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>[]]> {
  const { scene } = await new GLTFLoader().loadAsync(src)
  return [scene, scene.getObjectsByProperty('isMesh', true) as never]
}

function primitive(src: string, show: (node: React.ReactNode) => void, sharesMaterials = false): Way {
  let meshes: Awaited<ReturnType<typeof loadMeshes>>[1]
  return {
    async load() {
      const [scene, found] = await loadMeshes(src)
      meshes = found
      if (!sharesMaterials) for (const mesh of meshes) mesh.material = mesh.material.clone()
      show(<primitive object={scene} />)
    },
    recolor: (turn) => meshes.forEach(({ material }, i) => material.color.copy(COLORS[(i + turn) % 3])),
    explode() {
      const places = meshes.map(({ position }) => position.clone())
      return (frame) =>
        meshes.forEach(({ position }, i) => position.copy(places[i]).multiplyScalar(1 + frame / 999))
    },
    clear() {
      show(null)
      for (const { geometry, material } of meshes) for (const held of [geometry, material]) held.dispose()
    },
  }
}

/** With one material for all, and with three's sorting and culling of each part turned off, which is its fastest. */
function batchedMesh(src: string, show: (node: React.ReactNode) => void): Way {
  let batch: THREE.BatchedMesh
  let places: THREE.Vector3[]
  const [matrix, place] = [new THREE.Matrix4(), new THREE.Vector3()]
  return {
    async load() {
      const [, meshes] = await loadMeshes(src)
      const total = (count: (geometry: THREE.BufferGeometry) => number): number =>
        meshes.reduce((sum, { geometry }) => sum + count(geometry), 0)
      const sizes = [
        total(({ attributes }) => attributes.position.count),
        total(({ index }) => index!.count),
      ] as const
      batch = new THREE.BatchedMesh(PARTS, ...sizes, new THREE.MeshStandardMaterial())
      batch.sortObjects = batch.perObjectFrustumCulled = false
      places = meshes.map(({ position }) => position)
      meshes.forEach(({ geometry, position }, i) => {
        batch.setMatrixAt(batch.addInstance(batch.addGeometry(geometry)), matrix.setPosition(position))
        batch.setColorAt(i, COLORS[i % 3])
      })
      show(<primitive object={batch} />)
    },
    recolor: (turn) => places.forEach((_, i) => batch.setColorAt(i, COLORS[(i + turn) % 3])),
    explode: () => (frame) =>
      places.forEach((at, i) =>
        batch.setMatrixAt(i, matrix.setPosition(place.copy(at).multiplyScalar(1 + frame / 999))),
      ),
    clear() {
      show(null)
      batch.dispose()
      ;(batch.material as THREE.Material).dispose()
    },
  }
}

export async function run(bench: Bench): Promise<void> {
  const src = await plantUrl()
  const camera = plantCamera()
  const { state, show, draw } = await bench.fiber(camera)
  const ray = new THREE.Raycaster()
  const ref = createRef<PartsRef>()
  const showOurs = (model: ModelProps = {}, parts: PartsProps<unknown, string> = {}): void =>
    show(
      <Model src={src} {...model}>
        <Parts ref={ref} data={TURNS[0]} states={STATES} {...parts} />
      </Model>,
    )
  const ours: Way = {
    load: () => new Promise((done) => showOurs({ onLoad: () => done() })),
    recolor: (turn) => ref.current!.setValues(LISTS[turn]),
    explode: () => (showOurs({ explode: 1, transition: 999 }), () => {}),
    clear: () => show(null),
  }
  /** The script of a change and of the frame that shows it. */
  const scriptOf = (change: (run: number) => unknown): Promise<number> =>
    bench.withoutPixels(() => bench.scriptTime(async (run) => (await change(run + 1), draw()), RUNS))
  const draws = (): number => (draw(), bench.renderer.info.render.calls)

  const ways = [ours, primitive(src, show), batchedMesh(src, show)]
  // In turns, so that each meets the same noise. The first round warms the code and the browser's shaders.
  const loaders = [...ways, primitive(src, show, true)]
  const loads: number[][] = loaders.map(() => [])
  for (let round = 0; round < 6; round++) {
    for (const [i, way] of loaders.entries()) {
      globalThis.gc?.()
      loads[i].push(await bench.time(() => way.load().then(draw), { runs: 1, warmUp: false }))
      way.clear()
    }
  }
  const results: Record<string, number>[] = []
  for (const [i, way] of ways.entries()) {
    await way.load()
    const pickMany = (run: number): void => {
      for (let pick = 0; pick < PICKS; pick++) {
        ray.setFromCamera(new THREE.Vector2(run / 50, pick / 50), camera)
        ray.intersectObject(state.scene)
      }
    }
    const still = {
      'load to first frame': median(loads[i].slice(1)),
      draws: draws(),
      frame: await bench.time(draw),
      'a pick': (await bench.scriptTime(pickMany)) / PICKS,
      'script of a frame with no change': await scriptOf(() => {}),
      'script of new states for all and their frame': await scriptOf((run) => way.recolor(run & 1)),
    }
    results.push({ ...still, 'script of a frame of an explosion': await scriptOf(way.explode()) })
    way.clear()
  }
  const targets: Record<string, object> = {
    'load to first frame': { atLeastTimes: 1 },
    'a pick': { atLeastTimes: 5 },
    'script of new states for all and their frame': { atMost: 2 },
    'script of a frame of an explosion': { atMost: 3 },
  }
  bench.report({
    work: '5,000 parts: load to first frame',
    ours: results[0]['load to first frame'],
    peer: ['primitive, with the 8 materials of the file', median(loads[3].slice(1))],
    atLeastTimes: 1,
  })
  for (const [work, figure] of Object.entries(results[0])) {
    const row = { work: `5,000 parts: ${work}`, ours: figure, unit: work === 'draws' ? 'draws' : 'ms' }
    bench.report({ ...row, peer: ['primitive, a material each', results[1][work]], ...targets[work] })
    bench.report({ ...row, peer: ['BatchedMesh', results[2][work]] })
  }

  await new Promise((done) => show(<Model src={src} onLoad={done} />))
  const plain = draws()
  const readings = new ReadingStore()
  const write = (run: number): void => IDS.forEach((id, i) => readings.set(id, LISTS[run & 1][i]))
  const report = (work: string, figure: number, atMost: number, unit?: string): void =>
    bench.report({ work: `5,000 parts: ${work}`, ours: figure, atMost, unit })
  report(
    'the same new states as new rows',
    await scriptOf((run) => showOurs({}, { data: TURNS[run & 1] })),
    2,
  )
  showOurs({}, { readings })
  // The writes are the store's work, which the live suite times.
  const afterWrites: number[] = []
  await scriptOf((run) => {
    write(run)
    const start = performance.now()
    draw()
    afterWrites.push(performance.now() - start)
  })
  report('the same new states from a store, once written', median(afterWrites), 2)
  readings.dispose()
  const drawsWith = (...props: Parameters<typeof showOurs>): number => (showOurs(...props), draws())
  report('draws, all coloured and exploded', drawsWith({ explode: 0.2, transition: 0 }), plain, 'draws')
  report(
    'draws, every third isolated',
    drawsWith({ isolate: IDS.filter((_, i) => i % 3 === 0), transition: 0 }),
    2 * plain,
    'draws',
  )
  const all = { data: [{ id: 'Plant' }], states: undefined, selected: 'Plant' }
  report('draws, all selected', drawsWith({ transition: 0 }, all), 2 * plain + 2, 'draws')
  show(null)
}
