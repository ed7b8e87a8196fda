import { Box3, Vector3 } from 'three'
import { devtools } from '../../support/browser.ts'
import { mountScene } from '../../support/scene.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'

export const [WIDTH, HEIGHT] = [240, 160]
export const BOX = { box: { width: WIDTH, height: HEIGHT } }
const FRONT = { position: [0, 0, 12], fov: 32 }

/** Mounts children in a viewer or a plain canvas, seen from the front. A unit at z = 0 is 23 pixels. */
export const HOSTS = {
  async Viewer(children, props = {}) {
    return mountViewer(children, { camera: { ...FRONT, target: [0, 0, 0] }, ...props }, BOX)
  },
  async Canvas(children) {
    const scene = await mountScene(children, { size: [WIDTH, HEIGHT], camera: FRONT, flat: true })
    await frames()
    return scene
  },
}

export const isRed = ([red, green, , alpha]) => red > 200 && green < 60 && alpha > 200

/** The box around the pixels that pass. */
export function extentOf(picture, test = isRed) {
  const box = new Box3()
  picture.count((color, x, y) => test(color) && box.expandByPoint(new Vector3(x, y, 0)))
  return box
}

/** Where a world point is in the window. */
export function onPage({ state: { camera, gl } }, point) {
  const { left, top, width, height } = gl.domElement.getBoundingClientRect()
  const { x, y } = new Vector3(...point).project(camera)
  return [left + ((x + 1) / 2) * width, top + ((1 - y) / 2) * height]
}

export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [left + width / 2, top + height / 2]
}

/** A real mouse event, at a point of the test's window. That window is a frame, which the runner may scale. */
export function mouse(type, [x, y], rest = {}) {
  const { left, top, width } = window.frameElement.getBoundingClientRect()
  const scale = width / innerWidth
  return devtools().send('Input.dispatchMouseEvent', {
    type,
    x: left + x * scale,
    y: top + y * scale,
    ...rest,
  })
}

export async function drag([x, y], [right, down], { button = 'left', send = mouse } = {}) {
  await send('mouseMoved', [x, y])
  await send('mousePressed', [x, y], { button, clickCount: 1 })
  for (const share of [0.5, 1]) await send('mouseMoved', [x + right * share, y + down * share], { button })
  await send('mouseReleased', [x + right, y + down], { button, clickCount: 1 })
}
