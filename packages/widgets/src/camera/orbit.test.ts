import { PerspectiveCamera } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { expect, test } from 'vitest'
import { seededRandom } from '../../../../stories/support/random.ts'
import { updateOrbit } from './orbit.ts'

test('a camera at rest keeps its every bit, and the least turn still moves it', () => {
  const random = seededRandom(1)
  const coordinate = () => random() * 40 - 20
  for (let pose = 0; pose < 500; pose++) {
    const controls = new OrbitControls(new PerspectiveCamera())
    const { object: camera, target } = controls
    camera.position.set(coordinate(), coordinate(), coordinate())
    target.set(coordinate(), coordinate(), coordinate())
    const view = () => (updateOrbit(controls), [...camera.position, ...camera.quaternion].join())
    expect(new Set(Array.from({ length: 12 }, view)).size).toBe(1)

    const before = view()
    controls._rotateLeft(1e-7)
    expect(view()).not.toBe(before)
  }
})

test.each([
  [1000 / 60, 28],
  [200, 4],
])('with frames of %i ms, a glide goes its whole way and is over in %i of them', (milliseconds, frames) => {
  const controls = Object.assign(new OrbitControls(new PerspectiveCamera()), { enableDamping: true })
  const { position } = controls.object
  position.set(0, 0, 10)
  controls._rotateLeft(0.5)
  for (let frame = 0; frame < frames; frame++) updateOrbit(controls, milliseconds)
  const resting = position.toArray()
  updateOrbit(controls, milliseconds)
  expect(position.toArray()).toEqual(resting)
  expect(Math.atan2(position.x, position.z)).toBeCloseTo(-0.5, 9)
})
