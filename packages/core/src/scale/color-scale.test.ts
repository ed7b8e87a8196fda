import { expect, test } from 'vitest'
import { ColorScale } from './color-scale.ts'
import { parseColor } from './parse-color.ts'
import { readRamp } from './ramps.ts'

const scaleOf = (colors, domain, ...levels) => new ColorScale(readRamp(colors), domain, ...levels)

test('stops are in the data’s unit, in either order, and values beyond take the end colour', () => {
  const stops = [
    [45, 'red'],
    ['20', 'yellow'],
    [10, 'lime'],
  ]
  for (const scale of [scaleOf(stops, [0, 100]), scaleOf(stops.toReversed(), [-5e4, 5e4])]) {
    expect([0, 20, 35, 99].map((value) => scale.cssAt(value))).toEqual([
      'rgb(0, 255, 0)',
      'rgb(255, 255, 0)',
      'rgb(255, 102, 0)',
      'rgb(255, 0, 0)',
    ])
  }
})

test('a clear stop tints nothing, as in a CSS gradient', () => {
  expect(scaleOf(['rgb(0 0 255 / 0%)', 'red'], [0, 5]).cssAt(2)).toBe('rgba(255, 0, 0, 0.4)')
})

test('a band has the colour of its middle, and a value on an edge is in the band above', () => {
  const scale = scaleOf(['black', '#c8c8c8'], [0.1, 0.5], 4, 3)
  expect([0.1, 0.1999, 0.2, 0.3, 0.5, 7].map((value) => Math.round(scale.colorAt(value)[0] * 255))).toEqual([
    25, 25, 75, 125, 175, 175,
  ])
  expect(scale.isolines.map((value) => value.toFixed(6))).toEqual(['0.200000', '0.300000', '0.400000'])
  expect(scaleOf('turbo', [0, 10], [12, '5', -1, 5]).bandEdges).toEqual([5])
})

test('reads both CSS syntaxes', () => {
  for (const css of [
    '#ff000080',
    'rgba(255, 0, 0, 0.5)',
    'rgb(255 0 0 / 50%)',
    'hsl(0deg 100% 50% / .5)',
    'RGB(100% 0% 0% / 0.5)',
  ]) {
    expect(parseColor(css).map((channel) => channel.toFixed(2))).toEqual(['1.00', '0.00', '0.00', '0.50'])
  }
  expect(parseColor('rouge')).toBeUndefined()
})
