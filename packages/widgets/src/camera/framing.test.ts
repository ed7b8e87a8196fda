import * as fc from 'fast-check'
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { fitPose } from './framing.ts'

const coordinate = fc.integer({ min: -1000, max: 1000 })
const vector = fc.tuple(coordinate, coordinate, coordinate).map((xyz) => new Vector3(...xyz))

test.each([
  ['a perspective', (aspect) => new PerspectiveCamera(32, aspect)],
  ['an orthographic', (aspect) => new OrthographicCamera(-aspect, aspect, 1, -1)],
])('every point is in view of %s camera, from any side and through a whole turn', async (_, createCamera) => {
  const cases = [fc.array(vector, { minLength: 2 }), vector, fc.integer({ min: 3, max: 40 }), fc.boolean()]
  await fc.assert(
    fc.property(...cases, (points, direction, tenths, turning) => {
      fc.pre(Math.hypot(direction.x, direction.z) > Math.abs(direction.y) / 2)
      const camera = createCamera(tenths / 10)
      const { position, target, zoom = 1 } = fitPose(points, direction, camera, turning)
      camera.zoom = zoom
      camera.updateProjectionMatrix()
      for (const angle of turning ? [0, 1, 2, 3, 4, 5] : [0]) {
        camera.position.copy(position).sub(target).applyAxisAngle(camera.up, angle).add(target)
        camera.lookAt(target)
        camera.updateMatrixWorld()
        for (const point of points) {
          const { x, y } = point.clone().project(camera)
          expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.901)
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})
