import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { HeatField } from '../heat/heat-field.ts'
import { readLength } from '../layers/shapes/heights.ts'
import { Playback } from '../live/playback.ts'
import { ReadingStore } from '../live/reading-store.ts'
import { notationOf, readQuantity } from './quantity.ts'

test.each([
  ['21,5', 21.5],
  ['-0,125', -0.125],
  ['1234,567', 1234.567],
  ['1,5E-3', 0.0015],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['1 234,5', 1234.5],
  ['1\u202f234', 1234],
  ['1’234.5', 1234.5],
  ['1,234,567', 1234567],
  ['12,34,567.5', 1234567.5],
  ['1.234', 1.234],
  ['20.5 °C', 20.5],
  ['−20,5℃', -20.5],
  [' 1e2\u00a0ºC ', 100],
  ['1,234', NaN],
  ['1,234 °C', NaN],
  ['68 °F', NaN],
  ['1,2,3', NaN],
  ['1,234,5', NaN],
  ['12,34,567,5', NaN],
  ['12 34', NaN],
  ['1,23.4', NaN],
  ['20 21 °C', NaN],
])('in °C, reads %o as %d', (text, expected) => expect(readQuantity(text, '°C')).toBe(expected))

test('plain text is exactly what `Number` makes of it', async () => {
  const property = fc.property(fc.stringMatching(/^-?\d{0,9}\.?\d{0,9}\.?$/), (text) =>
    Object.is(readQuantity(text), text === '' ? NaN : Number(text)),
  )
  await fc.assert(property, { seed: 2, numRuns: 3000 })
})

test('the case of a unit counts, and heights take decimal commas', () => {
  expect([readQuantity('5 mW', 'MW'), readQuantity('5 m3/h', 'm³/h')]).toEqual([NaN, 5])
  expect(['12,5', '12,5 m', '1 250 cm'].map(readLength)).toEqual([12.5, 12.5, 12.5])
})

test('a column in any locale is read rightly, or refused where it does not settle its mark', async () => {
  const formats = ['en', 'de', 'fr', 'de-CH', 'en-IN', 'sv', 'ar-EG'].map((tag) => new Intl.NumberFormat(tag))
  const numbers = fc.array(fc.tuple(fc.integer({ min: -9999, max: 9_999_999 }), fc.nat(3)), { maxLength: 5 })
  const property = fc.property(fc.constantFrom(...formats), numbers, (format, parts) => {
    const values = [1234.5, ...parts.map(([whole, digits]) => whole / 10 ** digits)]
    const texts = values.map(format.format)
    const notation = texts.reduce((bits, text) => bits | notationOf(text), 0)
    expect(texts.map((text) => readQuantity(text, '', notation))).toEqual(values)
    for (const [i, text] of texts.entries())
      if (text.includes(',')) expect([values[i], NaN]).toContainEqual(readQuantity(text))
  })
  await fc.assert(property, { seed: 4, numRuns: 300 })
})

function show(route, texts, unit) {
  const field = new HeatField()
  const rows = texts.map((value, id) => ({ id, position: [id, 0], value, time: 0 }))
  const readings = { store: new ReadingStore(), playback: new Playback() }[route]
  if (route === 'store') readings.setMany(rows)
  if (route === 'playback') readings.setHistory(rows)
  let issues = []
  const data = route === 'rows' ? rows : rows.map((row) => ({ ...row, value: 0 }))
  for (const each of ['', unit])
    field.setOptions({ data, readings, unit: each, onDataIssue: (found) => (issues = found) })
  if (route === 'setValues') field.setValues(texts)
  field.update(0, true)
  const values = [...field.shownValues]
  if (readings) expect(rows.map(({ id }) => readings.get(id) ?? NaN)).toEqual(values)
  field.dispose()
  return { values, causes: issues.map(({ cause }) => cause), message: issues[0]?.message }
}

test.each(['rows', 'setValues', 'store', 'playback'])('%s: the column and the unit decide', (route) => {
  expect(show(route, ['1,234', '21,5 °C'], '°C')).toMatchObject({ values: [1.234, 21.5], causes: [] })
  expect(show(route, ['1,234 °C', '21.5'], '°C')).toMatchObject({ values: [1234, 21.5], causes: [] })
  expect(show(route, ['1,234', '21'])).toMatchObject({ values: [NaN, 21], causes: ['ambiguous-number'] })
  expect(show(route, ['1,234', '2.5', '2,5']).values).toEqual([NaN, 2.5, 2.5])
  const other = show(route, ['68 °F', '20 °C'], '°C')
  expect(other).toMatchObject({ values: [NaN, 20], causes: ['wrong-unit'] })
  expect(other.message).toContain('in °F, not °C')
  expect(show(route, ['20 °C', '1']).message).toContain('`unit` to be "°C"')
})

test.each(['rows', 'playback'])('%s: among decimal commas, a point is no decimal point', (route) => {
  expect(show(route, ['1.234', '1.500,5']).values).toEqual([1234, 1500.5])
  expect(show(route, ['1.234', '987,5'])).toMatchObject({
    values: [NaN, 987.5],
    causes: ['ambiguous-number'],
  })
})
