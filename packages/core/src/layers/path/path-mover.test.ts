import { CubicBezierCurve3, Group, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { PathFollower } from './path-follower.ts'
import { PathMover } from './path-mover.ts'

const east = (from: number, to: number) => [from, to].map((x) => [x, 0])

function setUp() {
  const cart = new Group()
  const parent = new Group().add(cart)
  const mover = new PathMover()
  mover.setOptions({ target: { current: cart } })
  const frame = async (time: number) => (mover.update(time), await new Promise((done) => setTimeout(done)))
  return { cart, parent, mover, frame }
}

test.each([7, 31])('chained routes lose no time at %i frames a second', async (rate) => {
  const { cart, mover, frame } = setUp()
  void (async () => {
    for (let x = 0; await mover.follow(east(x, x + 0.45), { speed: 1 });) x += 0.45
  })()
  for (let i = 0; i <= 2 * rate; i++) await frame(100 + i / rate)
  expect(cart.position.x).toBeCloseTo(2, 9)
})

test('a pause counts for nothing, and a cancelled or replaced journey resolves to false', async () => {
  const { cart, parent, mover, frame } = setUp()
  const replaced = mover.follow(east(50, 60))
  const cancelled = mover.follow(east(0, 10), { speed: 1, trail: true })
  await frame(0)
  await frame(2)
  expect(parent.children).toHaveLength(2)
  mover.pause()
  await frame(3)
  mover.resume()
  await frame(60)
  await frame(61)
  mover.cancel()
  await frame(62)
  expect([await replaced, await cancelled, cart.position.x, parent.children.length]).toEqual([
    false,
    false,
    3,
    1,
  ])
})

test('a follower keeps an even speed on a curve whose parameter does not', () => {
  const follower = new PathFollower()
  const [a, b, c, d] = [0, 0.1, 0.2, 10].map((x) => new Vector3(x, 0, 0))
  follower.setOptions({ path: new CubicBezierCurve3(a, b, c, d), duration: 10 })
  for (const time of [0, 1, 2.5, 9]) {
    follower.update(time)
    expect(follower.carrier.position.x).toBeCloseTo(time, 6)
  }
})

test('a follower faces along its route, keeps its bearing on a lift, and stops at the end', () => {
  const follower = new PathFollower()
  const onArrive = vi.fn()
  // prettier-ignore
  const path = [[0, 0, 0], [4, 0, 0], [4, 4, 0]]
  follower.setOptions({ path, speed: 1, repeat: 1, orient: true, onArrive })
  const axis = (x: number, z: number) => new Vector3(x, 0, z).applyQuaternion(follower.carrier.quaternion)
  follower.update(0)
  follower.update(2)
  expect(axis(0, 1).x).toBeCloseTo(1)
  follower.update(6)
  expect(axis(0, 1).y).toBeCloseTo(1)
  expect(axis(1, 0).z).toBeCloseTo(-1)
  follower.requestFrame = vi.fn()
  follower.update(3600)
  expect(follower.carrier.position.toArray()).toEqual([4, 4, 0])
  expect(onArrive.mock.calls).toEqual([[{ run: 1, done: true }]])
  expect(follower.requestFrame).not.toHaveBeenCalled()
})

test('a follower that has arrived travels a new path, and one under way keeps its share', () => {
  const follower = new PathFollower()
  const onArrive = vi.fn()
  const xAt = (time: number, path: number[][]) => {
    follower.setOptions({ path, duration: 2, repeat: 1, onArrive })
    follower.update(time)
    return follower.carrier.position.x
  }
  expect([xAt(0, east(0, 4)), xAt(1, east(0, 10)), xAt(2, east(0, 10)), xAt(5, east(0, 10))]).toEqual([
    0, 5, 10, 10,
  ])
  expect([9, 10, 11].map((time) => xAt(time, east(10, 20)))).toEqual([10, 15, 20])
  expect(onArrive).toHaveBeenCalledTimes(2)
})
