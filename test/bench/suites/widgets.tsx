import { Canvas, useFrame } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { FlowWidget, HeatmapModel, HeatmapWidget, TerrainWidget } from 'twinglow'
import { BRIDGE_URL, bridgeReadings } from '../../../stories/support/bridge.ts'
import type { Bench } from '../harness.ts'
import { simulatePlaces } from '../matrix/inputs.ts'

const PANELS = 24
const data = bridgeReadings()

/** Reports the first frame after the model has loaded, once that frame has been drawn. */
function Witness({ isLoaded, onDrawn }: { isLoaded(): boolean; onDrawn(): void }): null {
  useFrame(({ gl }) => {
    if (!isLoaded()) return
    const context = gl.getContext()
    queueMicrotask(() => {
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))
      onDrawn()
    })
  })
  return null
}

/** Milliseconds until every panel has drawn its model or lost its context, and how many contexts were lost. */
async function timePage(
  panel: (props: { onLoad(): void; children: ReactNode }) => ReactNode,
): Promise<[number, number]> {
  const page = document.body.insertBefore(document.createElement('div'), document.body.firstChild)
  page.style.cssText = 'display: grid; grid-template: repeat(4, 120px) / repeat(6, 190px)'
  const root = createRoot(page)
  const finished = new Set<number>()
  let lost = 0
  const start = performance.now()
  await new Promise<void>((resolve) => {
    const finish = (index: number): void => void (finished.add(index).size === PANELS && resolve())
    const panels = Array.from({ length: PANELS }, (_, index) => {
      let isLoaded = false
      const watch = (cell: HTMLElement | null): void =>
        cell?.addEventListener('webglcontextlost', () => (lost++, finish(index)), true)
      const children = <Witness isLoaded={() => isLoaded} onDrawn={() => finish(index)} />
      return (
        <div key={index} ref={watch}>
          {panel({ onLoad: () => (isLoaded = true), children })}
        </div>
      )
    })
    root.render(panels)
  })
  const result: [number, number] = [performance.now() - start, lost]
  root.unmount()
  page.remove()
  await new Promise((resolve) => setTimeout(resolve, 1000))
  return result
}

/** One panel with its legend, as large as the benchmark's picture: until it has drawn its rows, and then new ones. */
async function onePanel(bench: Bench): Promise<void> {
  const page = document.body.insertBefore(document.createElement('div'), document.body.firstChild)
  page.style.cssText = `width: ${bench.width}px; height: ${bench.height}px`
  const root = createRoot(page)
  for (const [name, Widget] of Object.entries({ HeatmapWidget, TerrainWidget, FlowWidget })) {
    for (const count of [20, 1000, 10_000]) {
      const { places } = simulatePlaces('racks', count)
      const versions = [0, 1].map((turn) =>
        places.map((position, id) => ({
          id,
          position,
          from: position,
          to: places[(id * 7 + 3) % count],
          value: (id + turn) % 9,
        })),
      )
      let isLoaded = true
      const show = (run: number, key: number): Promise<void> =>
        new Promise((drawn) => {
          const model = Widget === HeatmapWidget && { src: BRIDGE_URL, onLoad: () => (isLoaded = true) }
          root.render(
            <Widget key={key} data={versions[run & 1]} transition={0} {...model}>
              <Witness isLoaded={() => isLoaded} onDrawn={drawn} />
            </Widget>,
          )
        })
      const mount = await bench.time(() => ((isLoaded = Widget !== HeatmapWidget), show(0, count)), {
        runs: 1,
        warmUp: false,
      })
      const update = await bench.time((run) => show(run + 1, count), { runs: 3, warmUp: false })
      bench.reportSteps(name, `${count.toLocaleString('en')}, racks`, 'rows', {
        'first frame': mount,
        frame: update,
      })
    }
  }
  root.unmount()
  page.remove()
}

/** Keep it last: two dozen canvases make the browser drop older contexts, the benchmark's own too. */
export async function run(bench: Bench): Promise<void> {
  // Ours goes first, and so alone pays for cold code and the download.
  const visits = { first: 0, second: 0 }
  for (const visit of ['first', 'second'] as const)
    [visits[visit]] = await timePage((props) => <HeatmapWidget src={BRIDGE_URL} data={data} {...props} />)
  await onePanel(bench)
  for (const [visit, ours] of Object.entries(visits)) {
    const [peer, lost] = await timePage((props) => (
      <Canvas frameloop="demand" camera={{ position: [200, 260, 420], fov: 32, far: 2000 }}>
        <directionalLight />
        <HeatmapModel src={BRIDGE_URL} data={data} {...props} />
      </Canvas>
    ))
    bench.report({
      work: `${PANELS} widgets, ${visit} visit, for each that ends with a picture`,
      ours: ours / PANELS,
      peer: [`a Canvas each, of which ${lost} go blank`, peer / (PANELS - lost)],
      atLeastTimes: 2,
    })
  }
}
