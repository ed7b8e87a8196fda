import { FlyLine, Regions } from 'twinglow'
import { expect, test } from 'vitest'
import { square } from '../../support/component-inputs.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const luminance = (color) =>
  [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, i) => sum + weight * ((color[i] / 255 + 0.055) / 1.055) ** 2.4,
    0,
  )
/** As WCAG has it, which asks 3 of graphics. */
const contrast = (a, b) => {
  const [low, high] = [a, b].map(luminance).sort((x, y) => x - y)
  return (high + 0.05) / (low + 0.05)
}

test.each([
  ['default regions', <Regions key="" data={[{ type: 'Feature', geometry: square(60) }]} height={1} />],
  ['a light page', <color key="" attach="background" args={['#fff']} />],
  ['a dark page', <color key="" attach="background" args={['#0b0f17']} />],
])('a default line’s light and its track show on %s', async (_, ground) => {
  const scene = await mountScene(
    <>
      {ground}
      <FlyLine from={[-50, 9, 0.5]} to={[50, 9, 0.5]} arcHeight={0} duration={2} />
    </>,
    { ...fromAbove(128), time: 0 },
  )
  scene.picture()
  await scene.setTime(1)
  const picture = scene.picture()
  const behind = picture.at(64, 50)
  expect(behind[3]).toBe(255)
  const line = Array.from({ length: 96 }, (_, x) => picture.at(x + 16, 64))
  expect(Math.max(...line.map((color) => contrast(color, behind)))).toBeGreaterThan(3)
  expect(Math.min(...line.map((color) => colorDistance(color, behind)))).toBeGreaterThan(100)
})
