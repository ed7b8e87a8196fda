import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish } from '../../base/sliced-job.ts'
import { findInk } from './ink.ts'

const SIDE = 40
const color = (min, max) => fc.tuple(...[0, 1, 2].map(() => fc.integer({ min, max })))
const [dark, light] = [color(0, 70), color(200, 245)]

test('the walls of a room are ink and nothing else is, on any paper, with grain, on transparency and around a fill', async () => {
  const tones = fc.oneof(fc.tuple(dark, light), fc.tuple(light, dark))
  const room = fc.record({
    from: fc.integer({ min: 1, max: 12 }),
    to: fc.integer({ min: 20, max: SIDE - 2 }),
  })
  const ground = fc.constantFrom('paper', 'clear', 'filled')
  await fc.assert(
    fc.property(tones, room, ground, ([line, paper], { from, to }, kind) => {
      const data = new Uint8ClampedArray(SIDE * SIDE * 4)
      const expected = Uint8Array.from({ length: SIDE * SIDE }, (_, i) => {
        const [x, y] = [i % SIDE, Math.floor(i / SIDE)]
        const inset = Math.min(x - from, y - from, to - x, to - y)
        const grain = ((i * 7) % 13) - 6
        if (inset === 0) data.set([...line, 255], i * 4)
        else if (kind === 'paper') data.set([...paper.map((channel) => channel + grain), 255], i * 4)
        else if (kind === 'filled' && inset > 0)
          data.set([...paper.map((c) => (c > 128 ? 250 : 5)), 255], i * 4)
        return inset === 0 ? 255 : 0
      })
      expect(finish(findInk({ data, width: SIDE, height: SIDE }))).toEqual(expected)
    }),
    { seed: 17, numRuns: 150 },
  )
})

test('the grain of a blank scan is no ink', () => {
  const data = Uint8ClampedArray.from({ length: SIDE * SIDE * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : 240 + (at % 11),
  )
  expect(Math.max(...finish(findInk({ data, width: SIDE, height: SIDE })))).toBe(0)
})
