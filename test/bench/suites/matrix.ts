import { PerspectiveCamera, Raycaster, Sphere, Vector2 } from 'three'
import type { Bench } from '../harness.ts'
import { type Job, listJobs } from '../matrix/jobs.ts'
import { type Way, boundsOf, waysOf } from '../matrix/ways.tsx'

const PHASES = ['mount', 'first frame', 'update', 'orbit', 'pick', 'frame'] as const
type Times = Record<(typeof PHASES)[number], number>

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

async function measure(bench: Bench, way: Way, camera: PerspectiveCamera, bounds: Sphere): Promise<Times> {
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
  const results = new WeakMap<Job, Record<string, Times>>()
  bench.print(
    `\n| Component | Input | Interface | ${PHASES.join(' | ')} |\n${'|---'.repeat(3 + PHASES.length)}|`,
  )
  for await (const job of listJobs((name) => bench.wants(name))) {
    const bounds = boundsOf(job.input).getBoundingSphere(new Sphere())
    const byWay: Record<string, Times> = {}
    results.set(job, byWay)
    const ways = Object.entries(waysOf(bench, root, job))
    // Else the first interface would pay for all of them: for cold code, and for shaders that the browser has not cached.
    await measure(bench, ways[0][1], camera, bounds)
    for (const [name, way] of ways) {
      const times = (byWay[name] = await measure(bench, way, camera, bounds))
      const cells = PHASES.map((phase) => bench.figure(times[phase]))
      bench.print(`| ${job.component} | ${job.input.name} | ${name} | ${cells.join(' | ')} |`)
    }
    for (const phase of Object.keys(BUDGETS)) {
      const [way, { [phase]: time }] = Object.entries(byWay).reduce((a, b) =>
        b[1][phase] > a[1][phase] ? b : a,
      )
      const work = `${job.component}, ${job.input.name}: ${phase} through ${way}`
      bench.noteGap(work, time / BUDGETS[phase], `${bench.figure(time)} ms, against ${BUDGETS[phase]}`)
      const growth = time / Math.max(LEAST_TIME, results.get(job.tenth!)?.[way][phase] ?? Infinity)
      bench.noteGap(work, growth / FAIR_GROWTH, `${bench.figure(growth)}× the time of a tenth of the rows`)
    }
  }
}
