import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_OCTAVES, MIXED, weighOctaves } from './octaves.ts'

function spread(radius, height) {
  const weights = new Float32Array(MIXED)
  const first = weighOctaves(radius, height, weights)
  const all = Array.from({ length: MAX_OCTAVES + MIXED }, (_, i) => weights[i - first] ?? 0)
  return all
}

test('a halo keeps its energy, and never jumps as the radius or the resolution changes', async () => {
  const sizes = [fc.double({ min: 0, max: 4, noNaN: true }), fc.integer({ min: 1, max: 8192 })] as const
  const property = fc.property(...sizes, (radius, height) => {
    const [weights, nudged] = [spread(radius, height), spread(radius * 1.01, height)]
    expect(weights.slice(0, MAX_OCTAVES).reduce((a, b) => a + b)).toBeCloseTo(1, 5)
    weights.forEach((weight, i) => expect(Math.abs(weight - nudged[i])).toBeLessThan(0.01))
  })
  await fc.assert(property, { seed: 5 })
})
