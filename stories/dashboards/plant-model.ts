// Builds the plant from boxes and cylinders. With a glTF file of your own, give the model its `src` instead.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { roundedPath } from 'twinglow'
import { BELT, FLOOR, type Kind, MACHINES } from './plant-activity.ts'

const PAINTS = {
  housing: '#f2f5fa',
  panel: '#55606f',
  steel: '#9aa7ba',
  dark: '#232c3b',
  wall: '#2a3549',
  marking: '#b9a04c',
  carton: '#c99a62',
  bottle: '#bfe6ff',
}
type Shapes = Partial<Record<keyof typeof PAINTS, BufferGeometry[]>>

/** Each stands on its y. */
const box = (width: number, height: number, depth: number, x = 0, y = 0, z = 0): BufferGeometry =>
  new BoxGeometry(width, height, depth).translate(x, y + height / 2, z)
const drum = (radius: number, height: number, x = 0, y = 0, z = 0): BufferGeometry =>
  new CylinderGeometry(radius, radius, height, radius > 0.3 ? 32 : 8).translate(x, y + height / 2, z)
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))
const ring = (
  count: number,
  radius: number,
  make: (x: number, z: number) => BufferGeometry,
): BufferGeometry[] =>
  times(count, (i) =>
    make(radius * Math.cos((2 * Math.PI * i) / count), radius * Math.sin((2 * Math.PI * i) / count)),
  )
const desk = (x: number, z: number): BufferGeometry[] => [
  box(0.12, 1.3, 0.12, x, 0, z),
  box(0.7, 0.5, 0.12, x, 1.3, z),
]

/** The housing and its panels take the colour of the machine's state. The rest keeps its own. */
const KINDS: Record<Kind, () => Shapes> = {
  tank: () => ({
    housing: [drum(1.7, 3.6, 0, 0.9), new SphereGeometry(1.7, 32, 12).scale(1, 0.4, 1).translate(0, 4.5, 0)],
    panel: [drum(1.73, 0.12, 0, 1.7), drum(1.73, 0.12, 0, 3.6)],
    steel: [
      ...ring(6, 1.45, (x, z) => drum(0.1, 0.9, x, 0, z)),
      drum(0.4, 0.25, 0, 5.1),
      ...[-0.25, 0.25].map((x) => box(0.06, 4.7, 0.06, x, 0, 1.85)),
      ...times(11, (i) => box(0.5, 0.05, 0.05, 0, 0.4 + i * 0.4, 1.85)),
    ],
  }),
  boiler: () => ({
    housing: [
      drum(1.25, 4.6, 0, -2.3)
        .rotateZ(Math.PI / 2)
        .translate(0, 1.7, 0),
    ],
    panel: [-1.5, 0, 1.5].map((x) =>
      drum(1.28, 0.14)
        .rotateZ(Math.PI / 2)
        .translate(x, 1.7, 0),
    ),
    steel: [
      drum(0.36, 3.6, 1.7, 2.6),
      drum(0.48, 0.2, 1.7, 6.1),
      box(0.8, 1, 1, -2.7, 1.2),
      ...desk(-1.8, 1.9),
    ],
    dark: [box(0.5, 0.9, 2.2, -1.5), box(0.5, 0.9, 2.2, 1.5)],
  }),
  fans: () => ({
    housing: [box(6, 2, 2.4, 0, 0.3)],
    panel: times(6, (i) => box(5.4, 0.1, 2.46, 0, 0.6 + i * 0.26)),
    steel: times(3, (i) => drum(0.85, 0.25, (i - 1) * 1.9, 2.3)),
    dark: [box(5.8, 0.3, 2.2), ...times(3, (i) => drum(0.72, 0.28, (i - 1) * 1.9, 2.3))],
  }),
  cell: () => ({
    housing: [box(4.6, 2.5, 3, 0, 0.3), box(1.8, 0.7, 2.2, -1, 2.8)],
    panel: [...times(3, (i) => box(1.15, 1.2, 3.06, (i - 1) * 1.4, 1.2)), box(4.66, 1, 1.4, 0, 0.9)],
    steel: [drum(0.45, 0.5, 1.2, 2.8), ...desk(2, 2.1)],
    dark: [box(4.4, 0.3, 2.8)],
  }),
  carousel: () => ({
    housing: [drum(2, 0.8, 0, 0.25), drum(1.9, 0.45, 0, 2.2), drum(0.95, 0.5, 0, 2.65)],
    panel: [drum(1.1, 1.2, 0, 1)],
    steel: [...ring(20, 1.68, (x, z) => drum(0.06, 0.6, x, 1.6, z)), ...desk(2.1, 1.9)],
    bottle: ring(20, 1.68, (x, z) => drum(0.14, 0.55, x, 1.05, z)),
    dark: [drum(1.8, 0.25)],
  }),
  tunnel: () => ({
    housing: [box(8, 1.7, 2.8, 0, 0.5), box(7.4, 0.3, 2, 0, 2.2)],
    panel: [...times(5, (i) => box(1.1, 0.8, 2.86, (i - 2) * 1.5, 1)), box(8.06, 0.9, 1.4, 0, 0.9)],
    steel: [...times(3, (i) => drum(0.36, 0.55, (i - 1) * 2.5, 2.5)), ...desk(3.4, 2)],
    dark: times(4, (i) => box(0.3, 0.5, 2.6, (i - 1.5) * 2.4)),
  }),
  robot: () => ({
    housing: [
      drum(0.8, 1, 0, 0.3),
      box(0.6, 2.6, 0.7).rotateZ(0.35).translate(0, 1.1, 0),
      box(0.45, 3.3, 0.5).rotateZ(-1.75).translate(-1.1, 3.6, 0),
    ],
    panel: [
      drum(0.5, 0.9, 0, -0.45)
        .rotateX(Math.PI / 2)
        .translate(-0.9, 3.55, 0),
      drum(0.2, 0.8, 2, 2.3),
    ],
    steel: [box(1.1, 0.12, 0.9, 2, 2.2)],
    carton: [box(0.9, 0.55, 0.7, 2, 1.65)],
    dark: [drum(1.1, 0.3)],
    marking: [
      ...[-2.6, 2.6].flatMap((z) => [0.6, 1.3].map((y) => box(5.4, 0.07, 0.07, 0, y, z))),
      ...[0.6, 1.3].map((y) => box(0.07, 0.07, 5.2, -2.7, y)),
      ...[-2.6, 2.6].flatMap((z) => times(4, (i) => box(0.1, 1.4, 0.1, (i - 1.5) * 1.8, 0, z))),
    ],
  }),
}

function conveyor(): Shapes {
  const path = roundedPath(BELT, 2)
  const count = Math.round(path.getLength() / 0.5)
  const shapes: Record<string, BufferGeometry[]> = { dark: [], steel: [], bottle: [], carton: [] }
  for (let i = 0; i < count; i++) {
    const [{ x, z }, heading] = [path.getPointAt(i / count), path.getTangentAt(i / count)]
    const placed = (shape: BufferGeometry): BufferGeometry =>
      shape.rotateY(Math.atan2(-heading.z, heading.x)).translate(x, 0, z)
    shapes.dark.push(placed(box(0.62, 0.16, 1, 0, 0.86)))
    shapes.steel.push(...[-0.54, 0.54].map((side) => placed(box(0.64, 0.24, 0.08, 0, 0.86, side))))
    if (i % 4 === 0) shapes.steel.push(placed(box(0.1, 0.86, 0.9)))
    const isPacked = z > 5 && x < 4
    if (!isPacked) shapes.bottle.push(placed(drum(0.14, 0.42, 0, 1.02)), placed(drum(0.06, 0.2, 0, 1.44)))
    else if (i % 3 === 0) shapes.carton.push(placed(box(0.9, 0.55, 0.7, 0, 1.02)))
  }
  return shapes
}

function hall(): Shapes {
  const { width, depth } = FLOOR
  const pallets = times(7, (i) => -19 + i * 2.2)
  return {
    wall: [
      box(width + 0.6, 0.6, depth + 0.6, 0, -0.65),
      box(width, 2.4, 0.3, 0, 0, -depth / 2),
      box(0.3, 2.4, depth, -width / 2),
      ...times(7, (i) => box(0.6, 4.2, 0.6, (i / 6 - 0.5) * width, 0, -depth / 2)),
      ...times(4, (i) => box(0.6, 4.2, 0.6, -width / 2, 0, (0.5 - i / 4) * depth)),
    ],
    // The gantry under the pipes.
    steel: [-16, -11, -4.5, 2.5, 8.5, 13].flatMap((x) => [
      box(0.16, 4.3, 0.16, x, 0, -6),
      box(0.16, 0.14, 1.6, x, 4.3, -6),
    ]),
    marking: [1.3, 2.7, 9.4, 11.4].map((z) => box(z < 5 ? 37 : 41, 0.02, 0.1, z < 5 ? -2 : 0, 0, z)),
    dark: pallets.map((x) => box(1.7, 0.2, 1.4, x, 0, 13)),
    carton: pallets.flatMap((x, pallet) =>
      times(pallet < 5 ? 12 : 6, (i) =>
        box(0.76, 0.44, 0.62, x + ((i & 1) - 0.5) * 0.82, 0.2 + (i >> 2) * 0.48, 13 + ((i & 2) - 1) * 0.34),
      ),
    ),
  }
}

/** A part for each machine, named by its id, and one named `Floor`. */
export function buildPlant(): Group {
  const fittings: Shapes[] = [conveyor(), hall()]
  const materials = new Map(
    Object.entries(PAINTS).map(([paint, color]) => [
      paint,
      new MeshStandardMaterial({ color, roughness: 0.6 }),
    ]),
  )
  const partOf = (name: string, all: Shapes[]): Group => {
    const part = Object.assign(new Group(), { name })
    for (const [paint, material] of materials) {
      const shapes = all.flatMap((each) => each[paint as keyof Shapes] ?? [])
      if (shapes.length === 0) continue
      part.add(
        Object.assign(new Mesh(mergeGeometries(shapes), material), { castShadow: true, receiveShadow: true }),
      )
    }
    return part
  }
  const machines = MACHINES.map(({ id, kind, x, z }) => {
    const shapes = KINDS[kind]()
    for (const shape of Object.values(shapes).flat()) shape.translate(x, 0, z)
    const { housing, panel, ...rest } = shapes
    fittings.push(rest)
    return partOf(id, [{ housing, panel }])
  })
  const floor = partOf('Floor', [{ dark: [box(FLOOR.width, 0.1, FLOOR.depth, 0, -0.1)] }])
  return new Group().add(floor, ...machines, partOf('', fittings))
}

export function disposePlant(plant: Group): void {
  plant.traverse((node) => node instanceof Mesh && node.geometry.dispose())
}
