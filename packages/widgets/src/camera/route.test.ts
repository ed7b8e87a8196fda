import { Box3, BoxGeometry, Group, Mesh, PerspectiveCamera, Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { seededRandom } from '../../../../stories/support/random.ts'
import { planRoute, poseAlong } from './route.ts'
import { Solids } from './solids.ts'

function plan(boxes, from, to) {
  const scene = new Group()
  for (const box of boxes) {
    const mesh = new Mesh(new BoxGeometry(...box.getSize(new Vector3())))
    box.getCenter(mesh.position)
    scene.add(mesh)
  }
  scene.updateMatrixWorld()
  const solids = new Solids(scene, new PerspectiveCamera())
  return planRoute(from, to, new Box3().setFromObject(scene), (a, b) => solids.isClear(a, b))
}

const crosses = (box, a, b) =>
  new Ray(a, b.clone().sub(a).normalize()).intersectBox(box, new Vector3())?.distanceTo(a) <= a.distanceTo(b)

test('a route among random towers and slabs starts and ends where it should, and meets none of them', () => {
  const random = seededRandom(3)
  let blocked = 0
  for (let town = 0; town < 200; town++) {
    const scale = 10 ** (random() * 6 - 3)
    const point = (reach) =>
      new Vector3(random() - 0.5, random() * 0.4, random() - 0.5).multiplyScalar(reach * scale)
    const side = () => (0.2 + random() ** 2 * 9) * scale
    const boxes = Array.from({ length: 14 }, () =>
      new Box3().setFromCenterAndSize(point(16), new Vector3(side(), side(), side())),
    )
    const pose = () => {
      const position = point(22)
      return boxes.some((box) => box.containsPoint(position)) ? pose() : { position, target: point(16) }
    }
    const [from, to] = [pose(), pose()]
    const route = plan(boxes, from, to)
    expect(route, `town ${town}`).toBeDefined()
    const flown = Array.from({ length: 385 }, (_, i) => poseAlong(route, from, to, i / 384).position)
    expect(flown[0].distanceTo(from.position) + flown[384].distanceTo(to.position)).toBeLessThan(1e-9 * scale)
    expect(
      flown.some((b, i) => i > 0 && boxes.some((box) => crosses(box, flown[i - 1], b))),
      `town ${town}`,
    ).toBe(false)
    blocked += boxes.some((box) => crosses(box, from.position, to.position))
  }
  expect(blocked).toBeGreaterThan(60)
})

test('a route leaves a shed by its open side, and none leads into a closed one', () => {
  const slab = (...ends) => new Box3().setFromArray(ends)
  const shed = [
    slab(-3, -0.1, -3, 3, 0, 3),
    slab(-3, 3, -3, 3, 3.1, 3),
    slab(-3.1, 0, -3, -3, 3, 3),
    slab(3, 0, -3, 3.1, 3, 3),
    slab(-3, 0, 3, 3, 3, 3.1),
  ]
  const inside = { position: new Vector3(0, 1.5, 1), target: new Vector3(0, 1, 0) }
  const outside = { position: new Vector3(0, 2, 12), target: new Vector3() }
  const route = plan(shed, inside, outside)
  expect(route.some((b, i) => i > 0 && shed.some((box) => crosses(box, route[i - 1], b)))).toBe(false)
  expect(plan([...shed, slab(-3, 0, -3.1, 3, 3, -3)], outside, inside)).toBeUndefined()
})
