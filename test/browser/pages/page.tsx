// What the tests of real pages share: a real mouse, and a map of three regions in a row.
import { Vector3 } from 'three'
import { Regions, Timeline, usePlayback } from 'twinglow'
import { devtools } from '../../support/browser.ts'
import { rowAt } from '../../support/layers.tsx'
import { frames } from '../../support/viewer.tsx'

export const ABOVE = { camera: { position: [0, 12, 0.001], target: [0, 0, 0] }, controls: false }

export const rowsOf = (...values) =>
  values.map((value, i) => rowAt((i - 1) * 3, { id: 'abc'[i], name: `Region ${'abc'[i]}`, value }))

/** 0 is blue and 100 is red. */
export function Three({ values = [0, 50, 100], ...props }) {
  return (
    <Regions
      data={rowsOf(...values)}
      colors={['blue', 'red']}
      domain={[0, 100]}
      onDataIssue={() => {}}
      {...props}
    />
  )
}

export const START = Date.UTC(2020, 0, 31, 8)
const history = [0, 100].map((second) => ({ id: 'a', time: new Date(START + second * 1000), value: second }))

export function Replay({ into = {} }) {
  into.playback = usePlayback(history)
  return <Timeline playback={into.playback} timeZone="UTC" />
}

/** Where a world point lies on a viewer's picture, from 0 to 1. */
function shareOf(viewer, point) {
  const { x, y } = new Vector3(...point).project(viewer.state.camera)
  return [(x + 1) / 2, (1 - y) / 2]
}

export function placeIn(element, [x, y] = [0.5, 0.5]) {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [left + x * width, top + y * height]
}

export const placeOf = (viewer, point) => placeIn(viewer.surface, shareOf(viewer, point))

export function colorAt(viewer, point) {
  const picture = viewer.picture()
  const [x, y] = shareOf(viewer, point)
  return picture.at(x * picture.width, y * picture.height)
}

async function send(type, [x, y], buttons) {
  // Tests run in a frame, which the runner may have scaled.
  const frame = window.frameElement.getBoundingClientRect()
  const scale = frame.width / innerWidth
  await devtools().send('Input.dispatchMouseEvent', {
    type,
    x: frame.left + x * scale,
    y: frame.top + y * scale,
    button: buttons || type === 'mouseReleased' ? 'left' : 'none',
    buttons,
    clickCount: type === 'mouseMoved' ? 0 : 1,
  })
  await frames(1)
}

/** The browser's own mouse, at client coordinates. */
export const mouse = {
  move: (to) => send('mouseMoved', to, 0),
  click: (at) => mouse.drag(at, at),
  async drag(from, to) {
    await mouse.move(from)
    await send('mousePressed', from, 1)
    if (to !== from) await send('mouseMoved', to, 1)
    await send('mouseReleased', to, 0)
  },
}
