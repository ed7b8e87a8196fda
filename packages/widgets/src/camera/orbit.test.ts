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
