import { expect, test } from 'vitest'
import { Labels } from './labels.ts'

/** The text of each row, from the first to get room to the last. */
function textsOf(rows, options = {}) {
  const labels = new Labels()
  labels.setOptions({ data: rows.map((row) => ({ position: [0, 0], ...row })), ...options })
  const { order, contentOf } = labels.mesh.source
  return order.map((row) => contentOf(row).text)
}

test('a blank field gives way to the next, and makes no label', () => {
  const rows = [
    { text: null, name: 'Nice' },
    { name: '', properties: { name: '北京' } },
    { properties: { text: 'Gate' } },
    { text: 0, name: 'Zero' },
    { name: ' Oslo  ' },
    { name: '  ' },
    { name: NaN },
  ]
  expect(textsOf(rows)).toEqual(['Nice', '北京', 'Gate', '0', 'Oslo', '', ''])
  expect(textsOf([{ name: null }])).toEqual([''])
  expect(() => textsOf([{ title: 'Nice' }])).toThrow('`getText`')
})

test('a row without a priority comes last, an infinite one first, and an unreadable one is reported', () => {
  const issues = []
  const ranked = (...ranks) =>
    textsOf(
      ranks.map((rank, index) => ({ name: index, rank })),
      { getPriority: (row) => row.rank, onDataIssue: (found) => issues.push(...found) },
    ).join('')
  expect(ranked(null, -2, '-1', NaN, '')).toBe('21034')
  expect(ranked(5, Infinity, -Infinity, Infinity)).toBe('1302')
  expect(ranked(false, true, false)).toBe('102')
  expect(issues).toEqual([])
  expect(ranked('high', 1, '1,500')).toBe('102')
  expect(issues).toMatchObject([{ cause: 'bad-priority', rows: [0, 2] }])
})
