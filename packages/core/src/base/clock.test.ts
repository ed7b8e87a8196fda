import { expect, test } from 'vitest'
import { Clock } from './clock.ts'

test('starts at zero, and pausing, speeding and holding never make time jump by themselves', () => {
  let wall = 1000
  const clock = new Clock({}, () => wall)
  const after = (seconds, options) => {
    clock.setOptions(options)
    wall += seconds
    return [clock.now(), clock.still]
  }
  expect(clock.now()).toBe(0)
  expect(after(2, {})).toEqual([2, false])
  expect(after(5, { paused: true })).toEqual([2, true])
  expect(after(1, { speed: 3 })).toEqual([5, false])
  expect(after(9, { time: 2_592_000.001 })).toEqual([2_592_000.001, true])
  expect(after(1, {})).toEqual([2_592_001.001, false])
})

test('tells its listeners of real changes only', () => {
  const clock = new Clock({ time: 1 }, () => 0)
  const before = clock.changed.version()
  clock.setOptions({ time: 1 })
  expect(clock.changed.version()).toBe(before)
  clock.setOptions({ time: 2 })
  expect(clock.changed.version()).toBe(before + 1)
})

test('names a bad option', () => {
  expect(() => new Clock({ speed: -1 })).toThrow('`speed` must be a finite number at least 0, but is -1')
})
