import { expect, test } from 'vitest'
import { IssueList } from '../issues.ts'
import { readPositions } from '../positions.ts'
import { RowSet } from '../row-set.ts'
import { createGeoFrame } from './create-geo-frame.ts'

/** Reads a row at (0, 0), and after it the places in a text of "lng lat, lng lat". */
function read(places, geo, previous) {
  const rows = RowSet.of(`0 0, ${places}`.split(', ').map((place) => ({ position: place.split(' ') })))
  const issues = new IssueList()
  const positions = readPositions(rows, { geo }, issues, previous)
  return { positions, issues: issues.toArray().map((issue) => [issue.cause, issue.rows]) }
}

test.each([
  ['Australia', [134, -27], '115.9 -32, 130.8 -12.5, 151.2 -33.9, 147.3 -42.9, 96.8 -12.2'],
  ['Europe', [10, 50], '-9.1 38.7, 24.9 60.2, 23.7 38, -21.9 64.1'],
  ['the United States', [-98, 39], '-80.2 25.8, -71 42.4, -149.9 61.2, -157.9 21.3'],
  ['Accra', [-0.2, 5.6], '-0.3 5.55, -0.1 5.7'],
])('among rows in %s, one at (0, 0) is left out and reported', (_, origin, places) => {
  const geo = createGeoFrame(origin)
  const { positions, issues } = read(places, geo)
  expect(issues).toEqual([['zero-position', [0]]])
  expect([...positions].map(Number.isNaN).lastIndexOf(true)).toBe(2)
  expect(read(places, geo, positions).positions).toBe(positions)
})

test.each([
  ['the world', [0, 20], '-0.1 51.5, -74 40.7, 139.7 35.7, 151.2 -33.9'],
  ['the Gulf of Guinea', [3, 4], '-4 5.3, -0.2 5.6, 3.4 6.5, 9.5 0.4'],
  ['Ghana', [-1, 8], '-0.2 5.6, -1.6 6.7, -0.8 9.4'],
  ['the sea around it', [0, 0], '1 1, 1.01 1'],
])('among rows in %s, one at (0, 0) is kept', (_, origin, places) => {
  const { positions, issues } = read(places, createGeoFrame(origin))
  expect([positions.some(Number.isNaN), issues]).toEqual([false, []])
})
