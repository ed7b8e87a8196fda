import { PerspectiveCamera, Sphere } from 'three'
import type { Bench } from '../harness.ts'
import { type Job, listJobs } from '../matrix/jobs.ts'
import { type Way, boundsOf, waysOf } from '../matrix/ways.tsx'

const PHASES = ['mount', 'first frame', 'update', 'frame'] as const
type Times = Record<(typeof PHASES)[number], number>

/** Milliseconds of script after which an update drops a frame, and a mount is felt as a stall. */
const BUDGETS = { update: 16, mount: 100 }
/** Ten times the rows may take this many times as long, which allows for sorting. */
const FAIR_GROWTH = 13
/** Milliseconds. Ratios of shorter times are mostly noise. */
const LEAST_TIME = 2
const QUICK = { runs: 5, seconds: 0.4, warmUp: false }

function aim(camera: PerspectiveCamera, { input }: Job): void {
  const { center, radius } = boundsOf(input).getBoundingSphere(new Sphere())
  camera.position.set(0, 1.3, 1.3).multiplyScalar(radius).add(center)
  camera.lookAt(center)
  Object.assign(camera, { near: radius / 50, far: radius * 20 }).updateProjectionMatrix()
}

async function measure(bench: Bench, way: Way): Promise<Times> {
  const once = { runs: 1, warmUp: false }
  const mount = await bench.time(way.mount, once)
  const first = await bench.time(way.draw, once)
  const update = await bench.scriptTime(async (run) => {
    way.update((run + 1) & 1)
    // A store tells of its writes in a microtask.
    await Promise.resolve()
    way.draw()
  }, QUICK)
  const frame = await bench.time(way.draw, { ...QUICK, runs: 3 })
  way.unmount()
  return { mount, 'first frame': first, update, frame }
}

/** Every component through every interface, at three sizes and on real data. Mount and update are script time. */
export async function run(bench: Bench): Promise<void> {
  const camera = new PerspectiveCamera(40, 16 / 9)
  const root = await bench.fiber(camera)
  const results = new WeakMap<Job, Record<string, Times>>()
  bench.print(`\n| Component | Input | Interface | ${PHASES.join(' | ')} |\n${'|---'.repeat(7)}|`)
  for await (const job of listJobs((name) => bench.wants(name))) {
    aim(camera, job)
    const byWay: Record<string, Times> = {}
    results.set(job, byWay)
    const ways = Object.entries(waysOf(bench, root, job))
    // Else the first interface would pay for all of them: for cold code, and for shaders that the browser has not cached.
    await measure(bench, ways[0][1])
    for (const [name, way] of ways) {
      const times = (byWay[name] = await measure(bench, way))
      const cells = PHASES.map((phase) => bench.figure(times[phase]))
      bench.print(`| ${job.component} | ${job.input.name} | ${name} | ${cells.join(' | ')} |`)
    }
    for (const phase of ['mount', 'update'] as const) {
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
