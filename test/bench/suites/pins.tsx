import { Html } from '@react-three/drei'
import { type RootState, useFrame } from '@react-three/fiber'
import { type ReactNode, createRef } from 'react'
import { createRoot } from 'react-dom/client'
import { Vector3 } from 'three'
import { Model, type ModelRef, Pin, Viewer, type ViewerHandle } from 'twinglow'
import type { Bench } from '../harness.ts'
import { PARTS, plantUrl } from './model.tsx'

const PINS = 20
const FRAMES = 60
const FRAME_MS = 16
const UP = new Vector3(0, 1, 0)
const NAMES = Array.from({ length: PINS }, (_, i) => `Part ${(i * 1237) % PARTS}`)

const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds))

/** Takes over the rendering and draws nothing, so that only script and layout are timed. */
function NoPicture({ onFrame }: { onFrame(state: RootState): void }): null {
  useFrame((state) => {
    state.scene.updateMatrixWorld()
    state.camera.updateMatrixWorld()
    onFrame(state)
  }, 1)
  return null
}

export async function run(bench: Bench): Promise<void> {
  const page = document.body.insertBefore(document.createElement('div'), document.body.firstChild)
  page.style.cssText = `width: ${bench.width}px; height: ${bench.height}px`
  const root = createRoot(page)
  const [viewer, model, src] = [createRef<ViewerHandle>(), createRef<ModelRef>(), await plantUrl()]
  let state: RootState

  async function show(cards: ReactNode): Promise<void> {
    root.render(
      <Viewer ref={viewer}>
        <Model ref={model} src={src} />
        <NoPicture onFrame={(latest) => (state = latest)} />
        {cards}
      </Viewer>,
    )
    await pause(500)
    await viewer.current!.resetView()
  }

  /** The mean and not the median, since pins cast their rays only in some frames. */
  async function meanFrame(cards: ReactNode): Promise<number> {
    await show(cards)
    let total = 0
    for (let frame = 0; frame < FRAMES; frame++) {
      await pause(FRAME_MS)
      const start = performance.now()
      state.camera.position.applyAxisAngle(UP, 0.005)
      state.advance(frame)
      await Promise.resolve()
      page.getBoundingClientRect()
      total += performance.now() - start
    }
    return total / FRAMES
  }

  await show(null)
  const pins = NAMES.map((part) => (
    <Pin key={part} at={{ part }}>
      {part}
    </Pin>
  ))
  const labels = NAMES.map((part) => (
    <Html key={part} position={model.current!.placeOfPart(part)!.position} occlude={[model as never]}>
      {part}
    </Html>
  ))
  // Whichever came first would pay for the parts' trees and for cold code.
  for (const cards of [labels, pins]) await meanFrame(cards)
  const peer = await meanFrame(labels)
  bench.report({
    work: `script for a turning frame, ${PINS} pins on ${PARTS.toLocaleString('en')} parts`,
    ours: await meanFrame(pins),
    peer: ['drei’s Html with occlude', peer],
  })

  await show(null)
  const takeOff = async (run: number): Promise<void> => {
    await viewer.current!.flyTo({ part: NAMES[(run + 1) % PINS] }, { duration: 0 })
    void viewer.current!.flyTo({ part: NAMES[(run + 7) % PINS] })
    await Promise.resolve().then().then()
  }
  bench.report({
    work: 'choosing two views of parts and the route between them',
    ours: await bench.time(takeOff),
  })
  root.unmount()
  page.remove()
}
