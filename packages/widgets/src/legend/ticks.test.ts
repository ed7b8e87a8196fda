import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ColorScale } from '#core/scale/color-scale.ts'
import { readRamp } from '#core/scale/ramps.ts'
import { ticksOf } from './ticks.ts'

const SUFFIXES = { K: 'e3', M: 'e6', B: 'e9', T: 'e12' }
const read = (label) => Number(label.replaceAll(',', '').replace(/[KMBT]/, (suffix) => SUFFIXES[suffix]))

test('at any magnitude, labels are distinct and read as the value at their place', async () => {
  const cases = [
    fc.integer({ min: -9, max: 12 }),
    fc.integer({ min: -9999, max: 9999 }),
    fc.integer({ min: 1, max: 999 }),
    fc.nat(30),
  ]
  await fc.assert(
    fc.property(...cases, (exponent, start, length, bands) => {
      const domain = [start, start + length].map((end) => end * 10 ** exponent)
      const scale = new ColorScale(readRamp(['red', 'blue']), domain, bands)
      const ticks = ticksOf(scale, 'en', 208)
      expect(ticks.length).toBeGreaterThan(0)
      expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length)
      for (const { share, label } of ticks)
        expect(Math.abs(scale.shareOf(read(label)) - share)).toBeLessThan(0.006)
    }),
    { seed: 1, numRuns: 500 },
  )
})
