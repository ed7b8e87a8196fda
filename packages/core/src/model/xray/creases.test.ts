import {
  BoxGeometry,
  CylinderGeometry,
  EdgesGeometry,
  OctahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three'
import { expect, test } from 'vitest'
import { creasesOfShape } from './edge-geometry.ts'

/** Each line as text, whatever its direction and its place in the list. */
function spell(positions, vertices) {
  const ends = Array.from(vertices, (vertex) =>
    new Vector3().fromBufferAttribute(positions, vertex).multiplyScalar(1000).round().toArray().join(),
  )
  return ends.flatMap((end, i) => (i % 2 ? [ends[i - 1], end].sort().join(' ') : [])).sort()
}

test.each([
  ['a box of many faces', new BoxGeometry(1, 2, 3, 3, 2, 4)],
  ['a round cylinder', new CylinderGeometry(1, 1, 2, 12)],
  ['a prism', new CylinderGeometry(1, 1, 2, 6)],
  ['a sheet', new PlaneGeometry(2, 1, 4, 4)],
  ['a ball', new SphereGeometry(1, 24, 16)],
  ['a shape with no index', new OctahedronGeometry()],
])('%s has the creases that three finds', (_, shape) => {
  const { position } = new EdgesGeometry(shape, 32).attributes
  const found = spell(shape.attributes.position, creasesOfShape(shape).vertices)
  expect(found).toEqual(spell(position, Array(position.count).keys()))
})

test('they are found again only for other positions', () => {
  const shape = new BoxGeometry()
  const first = creasesOfShape(shape)
  expect(creasesOfShape(shape)).toBe(first)
  shape.setAttribute('position', new BoxGeometry(4, 4, 4).attributes.position)
  expect(creasesOfShape(shape).sizes[0]).toBe(4 * first.sizes[0])
})
