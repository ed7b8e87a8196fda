import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { HeatmapModel } from 'twinglow'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import type { Bench } from '../harness.ts'

export const PARTS = 5000

/** A GLB as CAD exports them: each part a mesh of its own, in 50 assemblies, with 8 materials. */
export async function plantUrl(): Promise<string> {
  const plant = Object.assign(new THREE.Group(), { name: 'Plant' })
  const materials = Array.from(
    { length: 8 },
    (_, i) => new THREE.MeshStandardMaterial({ color: i * 0x1f1f1f }),
  )
  for (let i = 0; i < PARTS; i++) {
    if (i % 100 === 0) plant.add(new THREE.Group())
    const height = 0.4 + (i % 7) / 5
    const geometry =
      i % 4 ? new THREE.BoxGeometry(0.6, height, 0.6) : new THREE.CylinderGeometry(0.3, 0.3, height, 8)
    const part = new THREE.Mesh(geometry, materials[i % 8])
    part.name = `Part ${i}`
    part.position.set((i % 100) - 50, height / 2, Math.floor(i / 100) * 1.2 - 30)
    plant.children.at(-1)!.add(part)
  }
  return URL.createObjectURL(
    new Blob([(await new GLTFExporter().parseAsync(plant, { binary: true })) as ArrayBuffer]),
  )
}

export function plantCamera(): THREE.PerspectiveCamera {
  const camera = new THREE.PerspectiveCamera(45, 16 / 9, 1, 500)
  camera.position.set(0, 70, 80)
  camera.lookAt(0, 0, 0)
  return camera
}

export async function run(bench: Bench): Promise<void> {
  const src = await plantUrl()
  const positions = simulateLayout('even', 500)
  const data = { positions, values: simulateValues(positions) }
  const camera = plantCamera()
  const { state, show, draw } = await bench.fiber(camera)
  const ray = new THREE.Raycaster()

  async function measure(
    mount: () => Promise<void>,
    hide: (run: number) => void,
  ): Promise<Record<string, number>> {
    const load = await bench.time(() => mount().then(draw), { runs: 1, warmUp: false })
    const frame = await bench.time(draw, { runs: 15, seconds: 3 })
    const script = await bench.scriptTime(draw, { runs: 15, seconds: 3 })
    const pick = await bench.time(
      (run) => {
        ray.setFromCamera(new THREE.Vector2(run / 50, 0), camera)
        ray.intersectObject(state.scene)
      },
      { runs: 21 },
    )
    return {
      'load to first frame': load,
      frame,
      'script time of a frame': script,
      pick,
      'hide a part and draw': await bench.time((run) => (hide(run + 1), draw())),
    }
  }

  let plain!: THREE.Object3D
  const peer = await measure(
    async () => {
      plain = (await new GLTFLoader().loadAsync(src)).scene
      show(<primitive object={plain} />)
    },
    (run) => (plain.getObjectByName(`Part_${run}`)!.visible = false),
  )
  show(null)
  plain.traverse((node) => (node as THREE.Mesh).geometry?.dispose())

  for (const [label, readings] of [
    ['500 sensors', data],
    ['no readings', undefined],
  ] as const) {
    const ours = await measure(
      () => new Promise((done) => show(<HeatmapModel src={src} data={readings} onLoad={() => done()} />)),
      (run) => show(<HeatmapModel src={src} data={readings} hide={`Part ${run}`} />),
    )
    for (const work in ours) {
      // Software rendering hides the cost of draw calls in a frame's total.
      const isTarget = work.startsWith('script') || (work === 'frame' && !bench.isSoftware)
      bench.report({
        work: `5,000 parts, ${label}: ${work}`,
        ours: ours[work],
        peer: ['plain primitive', peer[work]],
        atLeastTimes: isTarget ? 5 : undefined,
      })
    }
    show(null)
    await new Promise((resolve) => setTimeout(resolve))
  }
}
