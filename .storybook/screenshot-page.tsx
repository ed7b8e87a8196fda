// Shows one story without Storybook's server, which is slow to start. See scripts/screenshots.mjs.
import { type RootState, _roots } from '@react-three/fiber'
import { composeStory, setProjectAnnotations } from '@storybook/react-vite'
import { ReadingStore } from 'twinglow/core'
import preview from './preview.tsx'

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)

export async function show(file: string, name: string, globals: object): Promise<void> {
  // Live stories stay at their first readings, which never go stale.
  const now = Date.now()
  Object.assign(window, { setInterval: () => 0 })
  Date.now = () => now
  const { setOptions } = ReadingStore.prototype
  ReadingStore.prototype.setOptions = function (options) {
    setOptions.call(this, { ...options, staleAfter: Infinity })
  }
  setProjectAnnotations({ ...preview, initialGlobals: { ...preview.initialGlobals, ...globals } })
  const stories = await import(/* @vite-ignore */ `/${file}`)
  await composeStory(stories[name], stories.default, undefined, name).run()
}

/** True if every canvas has started and, unless it may be, no viewer is loading, two frames running. */
export async function isDrawn(mayBeLoading: boolean): Promise<boolean> {
  for (let frame = 0; frame < 2; frame++) {
    await nextFrame()
    if (!mayBeLoading && document.querySelector('[aria-busy="true"]')) return false
    for (const { store } of _roots.values()) if (!store.getState().internal.active) return false
  }
  return true
}

/** True once no camera is on a flight, and every viewer is back at full resolution. */
export async function isStill(): Promise<boolean> {
  const states = (): RootState[] => [..._roots.values()].map(({ store }) => store.getState())
  const before = states().map(({ camera }) => camera.position.clone())
  await nextFrame()
  await nextFrame()
  return states().every(({ camera, viewport }, i) => viewport.dpr >= 1 && before[i]?.equals(camera.position))
}

/** The share of pixels that stand out from their neighbour, which a plain or graded backdrop never does. */
export async function detailOf(pngBase64: string): Promise<number> {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${pngBase64}`)).blob())
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
  context.drawImage(image, 0, 0)
  const { data } = context.getImageData(0, 0, image.width, image.height)
  const step = 8 * 4
  let edges = 0
  for (let i = step; i < data.length; i += 4) {
    const wraps = (i / 4) % image.width < step / 4
    if (!wraps && [0, 1, 2].some((c) => Math.abs(data[i + c] - data[i + c - step]) > 4)) edges++
  }
  return edges / (data.length / 4)
}
