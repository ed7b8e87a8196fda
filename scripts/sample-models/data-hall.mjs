import { ModelBuilder, box, drum, rod, times } from './builder.mjs'

const PALETTE = {
  floor: '#aeb6c0',
  joint: '#6d7682',
  wall: '#d5dae0',
  cabinet: '#39414d',
  server: '#7d8794',
  unit: '#e3e7ec',
  tray: '#9aa4b1',
  cable: '#d8a630',
}
const TILE = 0.6

/** An open cabinet with its front towards +z. `slots` lists the heights of its servers, bottom first. */
function rackShapes({ width, height, depth }, slots) {
  let y = 0.14
  const servers = slots.map((slot) => {
    const bottom = y
    y += Math.abs(slot)
    // A negative slot is empty.
    if (slot < 0) return []
    return [
      box(width - 0.1, slot - 0.035, depth - 0.12, [0, bottom, 0]),
      [-1, 1].map((end) =>
        box(0.2, slot * 0.4, 0.04, [0.11 * end, bottom + slot * 0.2, end * (depth / 2 - 0.05)]),
      ),
    ]
  })
  return {
    cabinet: [
      box(width, 0.12, depth),
      box(width - 0.03, 0.06, depth, [0, height - 0.06, 0]),
      box(width - 0.1, height - 0.2, depth - 0.4, [0, 0.12, 0]),
      [-1, 1].map((side) => box(0.035, height - 0.18, depth, [side * (width / 2 - 0.0175), 0.12, 0])),
      [-0.25, 0.25].map((z) => drum(0.16, 0.04, [0, height, z], { sides: 14, top: 0.14 })),
    ],
    server: servers,
  }
}

function coolerShapes() {
  return {
    unit: [box(2.4, 2, 0.95, [0, 0.1, 0]), [-0.8, 0, 0.8].map((x) => box(0.74, 0.7, 0.04, [x, 1.3, 0.49]))],
    cabinet: [
      box(2.3, 0.1, 0.85),
      times(7, (i) => box(2.2, 0.06, 0.08, [0, 0.25 + i * 0.14, 0.5])),
      [-0.78, 0, 0.78].map((x) => [
        drum(0.34, 0.1, [x, 2.1, 0], { top: 0.3 }),
        drum(0.09, 0.06, [x, 2.2, 0], { sides: 10 }),
      ]),
    ],
  }
}

function trayShapes(length) {
  return {
    tray: [
      [-0.14, 0.14].map((z) => box(length, 0.06, 0.025, [0, 0, z])),
      times(Math.floor(length / 0.34) + 1, (i) => box(0.03, 0.02, 0.28, [i * 0.34 - length / 2, 0, 0])),
      [-5.1, -1.02, 1.02, 5.1].map((x) => box(0.04, 0.35, 0.04, [x, -0.35, 0])),
    ],
    cable: [-0.05, 0.04].map((z) => rod([-length / 2, 0.04, z], [length / 2, 0.04, z], 0.02)),
  }
}

function addRoom(model, { width, depth, coldAisleZ }) {
  const [columns, lines] = [Math.round(width / TILE), Math.round(depth / TILE)]
  const tiles = times(columns, (i) =>
    times(lines, (j) =>
      box(TILE - 0.025, 0.03, TILE - 0.025, [
        (i + 0.5) * TILE - width / 2,
        -0.03,
        (j + 0.5) * TILE - depth / 2,
      ]),
    ),
  )
  model.node('Floor', { shapes: { floor: tiles, joint: box(width + 0.4, 0.37, depth + 0.4, [0, -0.4, 0]) } })
  coldAisleZ.forEach((z, aisle) => {
    const slats = times(18, (i) => times(4, (k) => box(0.05, 0.025, 1.05, [i * TILE - 5.3 + k * 0.13, 0, 0])))
    model.node(`Cold aisle ${aisle + 1}`, { at: [0, 0, z], shapes: { joint: slats } })
  })
  // The two walls nearest the usual camera are cut away to knee height.
  const parent = model.node('Walls')
  const wall = (name, length, height, at, turn) => {
    const piers = times(5, (i) => box(0.4, height + 0.06, 0.36, [(i / 4 - 0.5) * length, 0, 0]))
    model.node(name, { parent, at, turn, shapes: { wall: [box(length, height, 0.2), piers] } })
  }
  wall('North wall', width, 2.6, [0, 0, -depth / 2], 0)
  wall('West wall', depth, 2.6, [-width / 2, 0, 0], Math.PI / 2)
  wall('South wall', width, 0.35, [0, 0, depth / 2], 0)
  wall('East wall', depth, 0.35, [width / 2, 0, 0], Math.PI / 2)
}

export function dataHall(hall) {
  const model = new ModelBuilder(PALETTE)
  addRoom(model, hall)
  const racks = [
    times(10, () => 0.185),
    [0.37, 0.37, 0.185, 0.185, -0.185, 0.185, 0.185, 0.185],
    [0.28, 0.28, 0.28, 0.28, 0.28, -0.26, 0.185],
  ].map((slots) => model.mesh(rackShapes(hall.rack, slots)))
  const trays = model.node('Cable trays')
  const tray = model.mesh(trayShapes(10.88))
  hall.rows.forEach(({ name, z, facing }, row) => {
    const parent = model.node(`Row ${name}`)
    hall.rackX.forEach((x, i) => {
      const mesh = racks[(i * i + row + (i >> 2)) % racks.length]
      const turn = facing > 0 ? 0 : Math.PI
      model.node(`Rack ${name}${String(i + 1).padStart(2, '0')}`, { parent, mesh, at: [x, 0, z], turn })
    })
    model.node(`Tray ${name}`, {
      parent: trays,
      mesh: tray,
      at: [0, hall.rack.height + 0.35, z - facing * 0.35],
    })
  })
  const parent = model.node('Cooling')
  const mesh = model.mesh(coolerShapes())
  hall.coolerX
    .flatMap((x) => hall.coldAisleZ.map((z) => [x, 0, z]))
    .forEach((at, i) =>
      model.node(`CRAC ${i + 1}`, { parent, mesh, at, turn: (-Math.sign(at[0]) * Math.PI) / 2 }),
    )
  return model.document
}
