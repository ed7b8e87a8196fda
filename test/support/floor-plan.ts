import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three'

/** A named box between two corners. */
export function block(name: string, min: number[], max: number[]): Mesh {
  const mesh = new Mesh(
    new BoxGeometry(...max.map((end, axis) => end - min[axis])),
    new MeshBasicMaterial({ color: 'magenta', toneMapped: false }),
  )
  mesh.position.fromArray(max.map((end, axis) => (end + min[axis]) / 2))
  return Object.assign(mesh, { name })
}

/** A floor of 12 × 8 m, parted at x = 0 by a wall 10 cm thick and 2.6 m high. The doorway runs from z = 3 to the edge at z = 4. */
export function twoRooms({ doorway = true } = {}): Group {
  return new Group().add(
    block('Floor', [-6, -0.2, -4], [6, 0, 4]),
    block('Wall', [-0.05, 0, -4], [0.05, 2.6, doorway ? 3 : 4]),
  )
}
