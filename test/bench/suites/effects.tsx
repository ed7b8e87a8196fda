import {
  BloomEffect,
  EffectComposer,
  EffectPass,
  RenderPass,
  SelectiveBloomEffect,
  TextureEffect,
  BlendFunction,
} from 'postprocessing'
import type { ReactNode } from 'react'
import * as THREE from 'three'
import * as kit from 'twinglow'
import { Bloom, Glow, ScanRing } from 'twinglow/core'
import { weighOctaves } from '#core/effects/bloom/octaves.ts'
import { seededRandom } from '../../../stories/support/random.ts'
import type { Bench } from '../harness.ts'

const [MESHES, GLOWING] = [5000, 50]

function createCamera({ width, height }: Bench): THREE.Camera {
  const camera = new THREE.PerspectiveCamera(40, width / height, 1, 1000)
  camera.position.set(0, 130, 150)
  camera.lookAt(0, 0, 0)
  return camera
}

function createBlocks(count: number): THREE.Group {
  const random = seededRandom(count)
  const geometry = new THREE.BoxGeometry()
  const materials = ['#456', '#789', '#38f'].map((color) => new THREE.MeshLambertMaterial({ color }))
  const group = new THREE.Group()
  for (let i = 0; i < count; i++) {
    const mesh = new THREE.Mesh(geometry, materials[i % 3])
    mesh.position.set(random() * 140 - 70, 0, random() * 120 - 60)
    mesh.scale.y = 1 + 6 * random()
    group.add(mesh)
  }
  return group
}

const createScene = (...parts: THREE.Object3D[]): THREE.Scene =>
  new THREE.Scene().add(new THREE.HemisphereLight('white', 'gray', 3), ...parts)

/** The frames take turns. Returns the first one's median, then the median of what each other adds in its turn. */
async function addedTimes(bench: Bench, frames: (() => void)[], seconds: number): Promise<number[]> {
  const rounds: number[][] = []
  for (const frame of frames) frame()
  const end = performance.now() + seconds * 1000
  while (rounds.length < 5 || (rounds.length < 101 && performance.now() < end)) {
    const times: number[] = []
    for (const frame of frames) times.push(await bench.time(frame, { runs: 1, warmUp: false }))
    rounds.push(times.map((time, i) => (i === 0 ? time : time - times[0])))
  }
  return frames.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[rounds.length >> 1])
}

async function bloom(bench: Bench): Promise<void> {
  const { renderer } = bench
  const camera = createCamera(bench)
  const [blocks, lamps] = [createBlocks(MESHES - GLOWING), createBlocks(GLOWING)]
  const scene = createScene(blocks, lamps)
  const glow = new Glow().add(createBlocks(GLOWING))
  const ourScene = createScene(createBlocks(MESHES - GLOWING), glow)
  const ours = new Bloom()

  // The peers' coarsest level is the one nearest to ours. Their first is half size, and ours a quarter.
  const weights = new Float32Array(4)
  const first = weighOctaves(0.5, bench.height, weights)
  const look = {
    mipmapBlur: true,
    levels: first + weights.findLastIndex((weight) => weight > 0.16) + 2,
    luminanceThreshold: 0,
  }
  const composerOf = (effect: BloomEffect | TextureEffect): EffectComposer => {
    const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
    composer.addPass(new RenderPass(scene, camera))
    composer.addPass(new EffectPass(camera, effect))
    return composer
  }
  const selective = new SelectiveBloomEffect(scene, camera, look)
  selective.selection.set(lamps.children)
  const selectiveComposer = composerOf(selective)
  const halos = new BloomEffect({ ...look, blendFunction: BlendFunction.DST })
  const haloComposer = composerOf(halos)
  haloComposer.passes[1].renderToScreen = false
  const finalComposer = composerOf(
    new TextureEffect({ texture: halos.texture, blendFunction: BlendFunction.ADD }),
  )
  const black = new THREE.MeshBasicMaterial({ color: 'black' })
  const meshes = blocks.children as THREE.Mesh[]
  const own = meshes.map(({ material }) => material)
  renderer.autoClear = true

  const [plain, added, addedBySelective, addedByTwo] = await addedTimes(
    bench,
    [
      () => renderer.render(scene, camera),
      () => {
        glow.update()
        ours.render(renderer, ourScene, camera)
      },
      () => selectiveComposer.render(),
      () => {
        for (const mesh of meshes) mesh.material = black
        haloComposer.render()
        meshes.forEach((mesh, i) => (mesh.material = own[i]))
        finalComposer.render()
      },
    ],
    25,
  )
  const work = 'added by bloom, 5,000 meshes, 50 glowing'
  bench.report({ work: 'frame with no bloom, 5,000 meshes', ours: plain })
  bench.report({ work, ours: added, peer: ['SelectiveBloom', addedBySelective], atLeastTimes: 2 })
  bench.report({ work, ours: added, peer: ['two composers', addedByTwo], atLeastTimes: 4 })
  ours.render(renderer, ourScene, camera)
  const { calls } = renderer.info.render
  renderer.render(ourScene, camera)
  bench.report({
    work: "bloom's own passes",
    ours: calls - renderer.info.render.calls - GLOWING,
    unit: 'draws',
  })
  for (const part of [ours, glow, selectiveComposer, haloComposer, finalComposer]) part.dispose()
}

async function scan(bench: Bench): Promise<void> {
  const { renderer } = bench
  const camera = createCamera(bench)
  const ring = new ScanRing().add(createBlocks(MESHES))
  const scenes = [createScene(createBlocks(MESHES)), createScene(ring)]
  const calls = [0, 0]
  const frames = scenes.map((scene, i) => () => {
    if (i === 1) ring.update(1.5)
    renderer.render(scene, camera)
    calls[i] = renderer.info.render.calls
  })
  const [plain, added] = await addedTimes(bench, frames, 15)
  bench.report({
    work: 'added by a scan ring, 5,000 meshes',
    ours: (100 * added) / plain,
    unit: '%',
    atMost: 10,
  })
  bench.report({
    work: 'frame with a scan ring',
    ours: calls[1],
    unit: 'draws',
    peer: ['none', calls[0]],
    atLeastTimes: 1,
  })
  bench.report({ work: "of which the ring's update", ours: await bench.time(() => ring.update(1.5)) })
  ring.dispose()
}

async function throughProps(bench: Bench): Promise<void> {
  const { show, draw } = await bench.fiber(createCamera(bench))
  const blocks = <primitive object={createBlocks(500)} />
  const cases: Record<string, (number: number) => ReactNode> = {
    'no effect': () => blocks,
    EnergyShield: (n) => (
      <>
        {blocks}
        <kit.EnergyShield radius={40 + n} />
      </>
    ),
    ScanRing: (n) => <kit.ScanRing width={5 + n}>{blocks}</kit.ScanRing>,
    'Glow and Bloom': (n) => (
      <>
        <kit.Glow>{blocks}</kit.Glow>
        <kit.Bloom intensity={2 + n} />
      </>
    ),
    GridFloor: (n) => (
      <>
        {blocks}
        <kit.GridFloor pulse={2 + n} />
      </>
    ),
    AmbientBackground: (n) => (
      <>
        {blocks}
        <kit.AmbientBackground intensity={2 + n} />
      </>
    ),
  }
  for (const [name, tree] of Object.entries(cases)) {
    const step = (n: number): void => {
      show(tree(n))
      draw()
    }
    show(null)
    const mount = await bench.time(step, { runs: 1, warmUp: false })
    bench.report({ work: `${name}, 500 meshes: mount and first frame`, ours: mount })
    bench.report({ work: `${name}: new props and a frame`, ours: await bench.time(step, { seconds: 0.7 }) })
    bench.report({ work: `${name}: frame`, ours: await bench.time(draw, { seconds: 0.7 }) })
  }
  show(null)
}

export async function run(bench: Bench): Promise<void> {
  if (bench.wants('bloom')) await bloom(bench)
  if (bench.wants('scan')) await scan(bench)
  if (bench.wants('props')) await throughProps(bench)
}
