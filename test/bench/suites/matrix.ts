import { PerspectiveCamera, Raycaster, Sphere, Vector2 } from 'three'
import type { Bench, StepTimes } from '../harness.ts'
import { type Job, listJobs } from '../matrix/jobs.ts'
import { type Way, boundsOf, waysOf } from '../matrix/ways.tsx'

/** Milliseconds of script after which a mount is felt as a stall, and anything else drops a frame. */
const BUDGETS = { mount: 100, update: 16, orbit: 16, pick: 16 }
/** Ten times the rows may take this many times as long, which allows for sorting. */
const FAIR_GROWTH = 13
/** Milliseconds. Ratios of shorter times are mostly noise. */
const LEAST_TIME = 2
const QUICK = { runs: 5, seconds: 0.4, warmUp: false }

function aim(camera: PerspectiveCamera, { center, radius }: Sphere, angle = 0): void {
  camera.position
    .set(1.3 * Math.sin(angle), 1.3, 1.3 * Math.cos(angle))
    .multiplyScalar(radius)
    .add(center)
  camera.lookAt(center)
  Object.assign(camera, { near: radius / 50, far: radius * 20 }).updateProjectionMatrix()
  camera.updateMatrixWorld()
}

async function measure(
  bench: Bench,
  way: Way,
  camera: PerspectiveCamera,
  bounds: Sphere,
): Promise<StepTimes> {
  const once = { runs: 1, warmUp: false }
  aim(camera, bounds)
  const mount = await bench.scriptTime(way.mount, once)
  const first = await bench.time(way.draw, once)
  const frame = await bench.time(way.draw, { ...QUICK, runs: 3 })
  const raycaster = new Raycaster()
  const scripts = await bench.withoutPixels(async () => ({
    update: await bench.scriptTime(async (run) => {
      way.update((run + 1) & 1)
      // A store tells of its writes in a microtask.
      await Promise.resolve()
      way.draw()
    }, QUICK),
    orbit: await bench.scriptTime((run) => (aim(camera, bounds, (run + 1) / 20), way.draw()), QUICK),
    pick: await bench.scriptTime((run) => {
      raycaster.setFromCamera(new Vector2(run / 20, 0), camera)
      raycaster.intersectObject(way.scene)
    }),
  }))
  way.unmount()
  return { mount, 'first frame': first, frame, ...scripts }
}

/** Every component through every interface, at three sizes and on real data. All but the two frames are script time. */
export async function run(bench: Bench): Promise<void> {
  const camera = new PerspectiveCamera(40, 16 / 9)
  const root = await bench.fiber(camera)
  const results = new WeakMap<Job, Record<string, StepTimes>>()
  for await (const job of listJobs((name) => bench.wants(name))) {
    const bounds = boundsOf(job.input).getBoundingSphere(new Sphere())
    const byWay: Record<string, StepTimes> = {}
    results.set(job, byWay)
    const ways = Object.entries(waysOf(bench, root, job))
    // Else the first interface would pay for all of them: for cold code, and for shaders that the browser has not cached.
    await measure(bench, ways[0][1], camera, bounds)
    for (const [name, way] of ways) {
      byWay[name] = await measure(bench, way, camera, bounds)
      bench.reportSteps(job.component, job.input.name, name, byWay[name])
    }
    for (const step of Object.keys(BUDGETS)) {
      const [way, { [step]: time }] = Object.entries(byWay).reduce((a, b) =>
        b[1][step] > a[1][step] ? b : a,
      )
      const work = `${job.component}, ${job.input.name}: ${step} through ${way}`
      bench.noteGap(work, time / BUDGETS[step], `${bench.figure(time)} ms, against ${BUDGETS[step]}`)
      const growth = time / Math.max(LEAST_TIME, results.get(job.tenth!)?.[way][step] ?? Infinity)
      bench.noteGap(work, growth / FAIR_GROWTH, `${bench.figure(growth)}× the time of a tenth of the rows`)
    }
  }
}
