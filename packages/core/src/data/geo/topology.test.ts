import { expect, test } from 'vitest'
import { fromTopology } from './topology.ts'

test('a file is converted once, and a copy with another crs or transform is read anew', () => {
  const file = {
    type: 'Topology',
    arcs: [],
    objects: { town: { type: 'Point', coordinates: [1, 2] } },
    crs: 'a',
  }
  expect(fromTopology(file, 'Point')).toBe(fromTopology(file, 'Point'))
  const copy = { ...file, crs: 'b', transform: { scale: [2, 2], translate: [0, 0] } }
  expect(fromTopology(copy, 'Point')).toMatchObject({
    crs: 'b',
    features: [{ geometry: { coordinates: [2, 4] } }],
  })
})
