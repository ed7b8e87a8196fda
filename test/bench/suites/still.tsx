import type { ReactNode } from 'react'
import { Box3, type Object3D, Vector3 } from 'three'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { Bloom, FlyLine, HeatmapModel, Viewer } from 'twinglow'
import { CityDashboard } from '../../../stories/dashboards/city.tsx'
import { NationalFlowsDashboard } from '../../../stories/dashboards/national-flows.tsx'
import { PlantDashboard } from '../../../stories/dashboards/plant.tsx'
import { generateCity } from '../../../stories/support/city.ts'
import { DATA_HALL_URL, hallReadings } from '../../../stories/support/data-hall.ts'
import { loadFlights } from '../../../stories/support/flights.ts'
import { hasSampleData, sampleUrl } from '../../../stories/support/sample-data.ts'
import type { Bench } from '../harness.ts'
import { withHeldPage } from '../held-page.tsx'

const SENSORS = 350

/** A viewer draws a scene that has this hook whole in every frame, with no look, as a `<Canvas>` does. */
const drawWhole = (scene: Object3D): void => void (scene.onBeforeRender = () => {})

/** A steady frame as the viewer draws it, and then with nothing kept. */
function frameTimes(bench: Bench, page: ReactNode): Promise<{ kept: number; whole: number }> {
  return withHeldPage(bench, page, async ({ state, frame, settle }) => {
    await settle()
    const kept = await bench.time(frame, { runs: 21 })
    drawWhole(state.scene)
    return { kept, whole: await bench.time(frame, { runs: 21 }) }
  })
}

/** Simulated, evenly through a box. */
function sensorsIn({ min, max }: Box3): { position: number[]; value: number }[] {
  return Array.from({ length: SENSORS }, (_, i) => {
    const shares = new Vector3((i * 0.8191725) % 1, (i * 0.6710436) % 1, (i * 0.5497005) % 1)
    const position = max.clone().sub(min).multiply(shares).add(min).toArray()
    return { position, value: 24 + 6 * Math.sin(shares.x * 5) * Math.cos(shares.z * 7) + 4 * shares.y }
  })
}

async function model(bench: Bench, name: string, src: string): Promise<void> {
  const { scene } = await new GLTFLoader().setDRACOLoader(new DRACOLoader()).loadAsync(src)
  const box = new Box3().setFromObject(scene)
  const heat = <HeatmapModel src={src} data={src === DATA_HALL_URL ? hallReadings() : sensorsIn(box)} />
  const [target, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).length()]
  const camera = { target, position: new Vector3(0.9, 0.8, 0.9).multiplyScalar(size).add(target) }
  const view = (content: ReactNode, autoRotate = false): ReactNode => (
    <Viewer camera={camera} autoRotate={autoRotate} reducedMotion={false} toolbar={false}>
      {content}
    </Viewer>
  )

  if (bench.wants('light')) {
    const light = [<FlyLine key="line" from={box.min} to={box.max} />, <Bloom key="bloom" />]
    const alone = (await frameTimes(bench, view(light))).whole
    const { kept, whole } = await frameTimes(bench, view([heat, ...light]))
    const work = `Frame, a line and bloom over the ${name} with heat`
    bench.report({ work, ours: kept, peer: ['the light alone', alone], atLeastTimes: 0.5 })
    bench.report({ work, ours: kept, peer: ['drawn whole', whole] })
  }
  if (bench.wants('turning')) {
    const turning = (content: ReactNode): Promise<number> =>
      withHeldPage(bench, view(content, true), async ({ frame, settle }) => {
        await settle()
        return bench.time(frame, { runs: 21 })
      })
    const [ours, plain] = [await turning(heat), await turning(<primitive object={scene} />)]
    const work = `Frame, the ${name} with heat, turning`
    bench.report({ work, ours, peer: ['plain primitive', plain], atLeastTimes: 0.91 })
  }
}

export async function run(bench: Bench): Promise<void> {
  await model(bench, 'data hall', DATA_HALL_URL)
  if (hasSampleData) await model(bench, 'duplex', sampleUrl('models/duplex.glb'))
  if (!bench.wants('dashboards')) return
  const dashboards = {
    city: <CityDashboard city={generateCity()} />,
    national: <NationalFlowsDashboard {...await loadFlights()} />,
    plant: <PlantDashboard />,
  }
  for (const [name, page] of Object.entries(dashboards)) {
    const { kept, whole } = await frameTimes(bench, page)
    const atLeastTimes = name === 'plant' ? undefined : 4
    bench.report({
      work: `Frame, ${name} dashboard at rest`,
      ours: kept,
      peer: ['drawn whole', whole],
      atLeastTimes,
    })
  }
}
