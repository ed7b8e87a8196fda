import { type RootState, createRoot, extend, flushSync } from '@react-three/fiber'
import type { ReactNode } from 'react'
import * as THREE from 'three'
import type { HeatField } from 'twinglow/core'

export interface Row {
  /** What was done, such as "frame, 500 sensors, even". */
  work: string
  ours: number
  /** Milliseconds by default. */
  unit?: string
  peer?: [name: string, figure: number]
  /** The target, as a least ratio of the peer's figure to ours, or a most figure of ours. */
  atLeastTimes?: number
  atMost?: number
}

const query = new URLSearchParams(location.search)
const figure = (value: number): string => String(Number(value.toPrecision(3)))
export const median = (values: number[]): number => values.sort((a, b) => a - b)[(values.length - 1) >> 1]

/** What the table of all components times. */
const STEPS = ['mount', 'first frame', 'update', 'orbit', 'pick', 'frame'] as const
export type StepTimes = Record<(typeof STEPS)[number], number>

/** Wherever a peer does the same work, the kit is meant to be this many times as fast. */
const USUAL_LEAD = 2

/** One renderer without antialiasing, timers that wait for the GPU, and the table of results. */
export class Bench {
  readonly renderer = new THREE.WebGLRenderer({ antialias: false, powerPreference: 'high-performance' })
  readonly rendererName: string
  readonly isSoftware: boolean
  /** Pixels: 1920 × 1080 on a GPU and 640 × 360 in software, unless the page has `?width=`. */
  readonly width: number
  readonly height: number
  readonly figure = figure
  private readonly stepRows: string[] = []
  private readonly gaps: { work: string; times: number; cause: string }[] = []
  private readonly pixel = new Uint8Array(4)

  constructor(readonly print: (line: string) => void) {
    const gl = this.renderer.getContext()
    this.rendererName = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL)
    this.isSoftware = /SwiftShader|llvmpipe/.test(this.rendererName)
    this.width = Number(query.get('width') ?? (this.isSoftware ? 640 : 1920))
    this.height = (this.width * 9) / 16
    this.renderer.setSize(this.width, this.height, false)
  }

  /** Whether a part of a suite is to run: all are, unless the page has `?only=` with a pattern. */
  wants(part: string): boolean {
    return new RegExp(query.get('only') ?? '').test(part)
  }

  /** Waits until everything sent to a context has been drawn, by reading one pixel. */
  finish(gl = this.renderer.getContext()): void {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, this.pixel)
  }

  /** The median milliseconds of `work`, drawing included, after a warm-up. Slow work gets fewer runs. */
  async time(
    work: (run: number) => unknown,
    { runs = 9, seconds = 1.5, warmUp = true } = {},
  ): Promise<number> {
    const times: number[] = []
    if (warmUp) await work(-1)
    this.finish()
    const end = performance.now() + seconds * 1000
    do {
      await new Promise((resolve) => setTimeout(resolve))
      const start = performance.now()
      await work(times.length)
      this.finish()
      times.push(performance.now() - start)
    } while (times.length < runs && performance.now() < end)
    return median(times)
  }

  /** As `time`, but only until `work` returns, which leaves out the drawing itself. */
  async scriptTime(work: (run: number) => unknown, options?: Parameters<Bench['time']>[1]): Promise<number> {
    const times: number[] = []
    await this.time(async (run) => {
      const start = performance.now()
      await work(run)
      if (run >= 0) times.push(performance.now() - start)
    }, options)
    return median(times)
  }

  /** How long `work` takes, and its longest task, which is the longest gap between two turns of the event loop. */
  async tasks(work: () => Promise<unknown>): Promise<{ total: number; longest: number }> {
    const { port1, port2 } = new MessageChannel()
    const start = performance.now()
    let [last, longest] = [start, 0]
    const beat = (): void => {
      longest = Math.max(longest, performance.now() - last)
      last = performance.now()
      port2.postMessage(null)
    }
    port1.onmessage = beat
    port2.postMessage(null)
    await work()
    beat()
    port1.close()
    return { total: last - start, longest }
  }

  /** As `tasks`, from a change until a field has prepared its index. */
  preparation(change: () => HeatField): ReturnType<Bench['tasks']> {
    return this.tasks(async () => {
      const { index } = change()
      while (index.progress !== null) await new Promise((resolve) => setTimeout(resolve))
    })
  }

  /** Does all of a frame's script work and uploads, but leaves out rasterising, which a frame's own row times. */
  async withoutPixels<Result>(work: () => Promise<Result>): Promise<Result> {
    const gl = this.renderer.getContext()
    const calls = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']
    for (const call of calls) gl[call] = () => {}
    const result = await work()
    for (const call of calls) delete gl[call]
    return result
  }

  /** The megabytes of heap and array buffers that what `make` returns keeps alive. */
  async megabytes(make: () => unknown): Promise<number> {
    const used = async (): Promise<number> => {
      for (let pass = 0; pass < 3; pass++)
        await new Promise((resolve) => setTimeout(resolve, 20, globalThis.gc?.()))
      return performance.memory.usedJSHeapSize
    }
    const before = await used()
    const kept = [await make()]
    const after = await used()
    kept.pop()
    return (after - before) / 1e6
  }

  /** A fiber root on the bench's renderer. `show` commits at once; `draw` runs one frame. */
  async fiber(
    camera: THREE.Camera,
  ): Promise<{ state: RootState; show(node: ReactNode): void; draw(): void }> {
    extend(THREE as never)
    const root = createRoot(document.createElement('canvas'))
    const size = { width: this.width, height: this.height, top: 0, left: 0 }
    await root.configure({ gl: this.renderer, camera: camera as never, size, dpr: 1, frameloop: 'never' })
    const store = root.render(null)
    await new Promise((resolve) => setTimeout(resolve, 20))
    return {
      state: store.getState(),
      show: (node) => void flushSync(() => root.render(node)),
      draw: () => store.getState().advance(performance.now() / 1000),
    }
  }

  report({ work, ours, unit = 'ms', peer, atLeastTimes, atMost }: Row): void {
    const ratio = peer ? peer[1] / ours : NaN
    const target = atLeastTimes ? `≥ ${atLeastTimes}×` : atMost ? `≤ ${figure(atMost)} ${unit}` : ''
    const isMet = atLeastTimes ? ratio >= atLeastTimes : ours <= atMost!
    const cells = [
      work,
      `${figure(ours)} ${unit}`,
      peer ? `${peer[0]}: ${figure(peer[1])} ${unit}` : '',
      peer ? `${figure(ratio)}×` : '',
      target && `${target}${isMet ? '' : ' **missed**'}`,
    ]
    this.print(`| ${cells.join(' | ')} |`)
    if (atMost) this.noteGap(work, ours / atMost, `${cells[1]}, against ${target}`)
    else if (peer) this.noteGap(work, (atLeastTimes ?? USUAL_LEAD) / ratio, `${cells[3]} ${peer[0]}`)
  }

  /** Adds a row to the table of all components, which has no peers and is printed after the one that has. */
  reportSteps(component: string, input: string, way: string, times: Partial<StepTimes>): void {
    const cells = STEPS.map((step) => (step in times ? figure(times[step]!) : ''))
    this.stepRows.push(`| ${[component, input, way, ...cells].join(' | ')} |`)
  }

  /** @param times How many times as long as its target the work takes. */
  noteGap(work: string, times: number, cause: string): void {
    if (times > 1) this.gaps.push({ work, times, cause })
  }

  printRest(): void {
    const head = `\n| Component | Input | Interface | ${STEPS.join(' | ')} |\n${'|---'.repeat(3 + STEPS.length)}|`
    if (this.stepRows.length > 0) this.print([head, ...this.stepRows].join('\n'))
    this.print('\nGaps to the targets, worst first:\n')
    for (const { work, times, cause } of this.gaps.sort((a, b) => b.times - a.times))
      this.print(`- ${figure(times)}×: ${work} (${cause})`)
  }
}
