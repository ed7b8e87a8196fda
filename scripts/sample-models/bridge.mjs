import { ModelBuilder, box, drum, rod, times } from './builder.mjs'

const PALETTE = { concrete: '#c3c8cf', asphalt: '#59616c', steel: '#eef1f5' }
const SEGMENTS = 14
const STAYS = 11

export function bridge({ length, width, deckY, pylonX, pylonHeight }) {
  const model = new ModelBuilder(PALETTE)
  const span = length / SEGMENTS
  const edge = width / 2
  const sides = [-1, 1]
  const segment = model.mesh({
    asphalt: box(span, 0.6, width, [0, -0.6, 0]),
    concrete: [
      box(span, 3, width * 0.55, [0, -3.6, 0]),
      sides.map((side) => box(span, 2.8, 1, [0, -1.8, side * (edge + 0.5)])),
      box(span, 0.8, 0.7),
      times(4, (i) => box(0.7, 1.6, width, [((i + 0.5) / 4 - 0.5) * span, -2.2, 0])),
    ],
    steel: sides.map((side) => times(3, (i) => box(5, 0.08, 0.35, [(i - 1) * 10, 0, (side * edge) / 2]))),
  })
  const deck = model.node('Deck')
  times(SEGMENTS, (i) =>
    model.node(`Deck ${i + 1}`, {
      parent: deck,
      mesh: segment,
      at: [(i + 0.5) * span - length / 2, deckY, 0],
    }),
  )

  const knee = pylonHeight - 24
  const pylon = model.mesh({
    concrete: [
      box(16, 4, width + 16),
      sides.map((side) => [
        rod([0, 3, side * (edge - 2)], [0, deckY - 3, side * (edge + 4)], 2.6, 8),
        rod([0, deckY - 4, side * (edge + 4)], [0, knee + 2, side], 2.2, 8),
      ]),
      box(5, 3.5, width + 10, [0, deckY - 7, 0]),
      drum(3.4, 24, [0, knee, 0], { top: 2.2, sides: 8 }),
    ],
  })
  const fan = model.mesh({
    steel: times(STAYS, (i) =>
      sides.map((way) =>
        sides.map((side) =>
          rod([0, knee + 2 + i * 1.9, side], [way * (14 + i * 8.6), deckY, side * (edge + 0.5)], 0.32),
        ),
      ),
    ),
  })
  const [pylons, cables, piers] = ['Pylons', 'Cables', 'Piers'].map((name) => model.node(name))
  pylonX.forEach((x, i) => {
    const end = i === 0 ? 'West' : 'East'
    model.node(`${end} pylon`, { parent: pylons, mesh: pylon, at: [x, 0, 0] })
    model.node(`${end} stays`, { parent: cables, mesh: fan, at: [x, 0, 0] })
    for (const [k, inset] of [4, 48].entries()) {
      const concrete = [
        box(9, 2.5, width),
        sides.map((side) => drum(2, deckY - 5, [0, 0, side * 5])),
        box(5, 2, width * 0.7, [0, deckY - 5.6, 0]),
      ]
      model.node(`${end} pier ${k + 1}`, {
        parent: piers,
        at: [Math.sign(x) * (length / 2 - inset), 0, 0],
        shapes: { concrete },
      })
    }
  })
  return model.document
}
