import { ModelBuilder, box, drum, rod, times } from './builder.mjs'

const PALETTE = { concrete: '#9aa1aa', sheet: '#d3d9e0', frame: '#66717f' }

const around = (count, radius, make) =>
  times(count, (i) =>
    make(radius * Math.cos((2 * Math.PI * i) / count), radius * Math.sin((2 * Math.PI * i) / count)),
  )

/** A lattice of square section along y. */
function lattice(side, height, bays) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, z]) => [(x * side) / 2, (z * side) / 2])
  return corners.map(([x, z], corner) => {
    const [nextX, nextZ] = corners[(corner + 1) % 4]
    const braces = times(bays, (i) =>
      rod([x, (i * height) / bays, z], [nextX, ((i + 1) * height) / bays, nextZ], 0.06, 4),
    )
    return [rod([x, 0, z], [x, height, z], 0.11, 4), braces]
  })
}

export function granary({ radius, height, base, siloX, siloZ }) {
  const model = new ModelBuilder(PALETTE)
  const eaves = base + height
  const peak = eaves + 3.4
  model.node('Yard', { shapes: { concrete: box(54, 0.5, 32, [-2.5, -0.5, 0]) } })
  const pieces = {
    base: model.mesh({ concrete: drum(radius + 0.4, base, [0, 0, 0], { sides: 48 }) }),
    wall: model.mesh({
      sheet: [
        drum(radius, height, [0, base, 0], { sides: 48, open: true }),
        times(6, (i) =>
          drum(radius + 0.1, 0.2, [0, base + ((i + 1) * height) / 6 - 0.2, 0], {
            sides: 48,
            open: true,
            top: radius,
          }),
        ),
        around(16, radius + 0.05, (x, z) => rod([x, base, z], [x, eaves, z], 0.1, 4)),
      ],
    }),
    roof: model.mesh({
      sheet: [
        drum(radius + 0.25, peak - eaves, [0, eaves, 0], { top: 0.8, sides: 48 }),
        around(16, 1, (x, z) =>
          rod([x * (radius + 0.25), eaves, z * (radius + 0.25)], [x * 0.8, peak, z * 0.8], 0.07, 4),
        ),
      ],
      frame: drum(0.7, 0.9, [0, peak, 0]),
    }),
  }
  const silos = model.node('Silos')
  siloZ
    .flatMap((z) => siloX.map((x) => [x, 0, z]))
    .forEach((at, i) => {
      const parent = model.node(`Silo ${i + 1}`, { parent: silos, at })
      for (const [name, mesh] of Object.entries(pieces)) model.node(`Silo ${i + 1} ${name}`, { parent, mesh })
    })

  const parent = model.node('Conveyors')
  const towerX = -25
  const run = siloX.at(-1) - towerX + 1
  siloZ.forEach((z, i) => {
    const frame = lattice(1.3, run, 24)
      .flat(2)
      .map((bar) => bar.rotateZ(-Math.PI / 2))
    const sheet = box(run, 0.4, 0.7, [run / 2, -0.5, 0])
    model.node(`Gallery ${i + 1}`, { parent, at: [towerX, peak + 1.5, z], shapes: { frame, sheet } })
  })
  model.node('Elevator', {
    parent,
    at: [towerX, 0, 0],
    shapes: {
      frame: [
        lattice(3.2, peak + 7, 11),
        siloZ.map((z) => rod([0, peak + 7, 0], [0, peak + 1.5, z], 0.3, 8)),
      ],
      sheet: [
        box(1, peak + 7, 1.4),
        box(3.8, 2.4, 3.8, [0, peak + 7, 0]),
        box(6, 4, 8),
        box(1.6, 0.3, 15, [0, peak + 0.55, 0]),
      ],
    },
  })
  return model.document
}
