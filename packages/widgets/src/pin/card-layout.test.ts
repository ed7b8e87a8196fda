import { expect, test } from 'vitest'
import { seededRandom } from '../../../../stories/support/random.ts'
import { layOutCards } from './card-layout.ts'

const PANEL = { x: 640, y: 400 }
const LEGEND = { x: 10, y: 300, width: 200, height: 90 }

const meet = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) > Math.max(a.x, b.x) &&
  Math.min(a.y + a.height, b.y + b.height) > Math.max(a.y, b.y)

test('cards stay in the panel and off each other, the legend and their own anchors, and a few all find room', () => {
  const random = seededRandom(9)
  for (let round = 0; round < 300; round++) {
    const count = round % 10 === 0 ? 60 : 1 + Math.floor(random() * 8)
    const [spread, x, y] = [random() ** 2, random() * PANEL.x, random() * PANEL.y]
    const wishes = Array.from({ length: count }, () => ({
      anchor: { x: x + (random() * PANEL.x - x) * spread, y: y + (random() * PANEL.y - y) * spread },
      width: 40 + Math.round(random() * 100),
      height: 24 + Math.round(random() * 40),
    }))
    const places = layOutCards(wishes, [LEGEND], PANEL)
    if (count < 60) expect(places).not.toContain(undefined)
    const faults = places.filter((place, i) => {
      if (!place) return false
      const others = [
        LEGEND,
        { ...wishes[i].anchor, width: 1, height: 1 },
        ...places.slice(0, i).filter(Boolean),
      ]
      const isOutside =
        Math.min(place.x, place.y, PANEL.x - place.x - place.width, PANEL.y - place.y - place.height) < 0
      return isOutside || others.some((other) => meet(place, other))
    })
    expect(faults).toEqual([])
  }
})
