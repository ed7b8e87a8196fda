import { BufferAttribute, BufferGeometry, IcosahedronGeometry, Matrix3, Vector3 } from 'three'

const DETAIL = 15
/** Hexagons along an edge of the icosahedron. */
const CELLS = 10

let shell: { positions: Float32Array; lattice: Float32Array } | undefined

// Each of the twenty faces is laid flat on a hexagonal lattice. Its edges are mirror lines of that lattice,
// so cells continue from face to face with no seam and no pole.
function buildShell(): NonNullable<typeof shell> {
  const corners = new IcosahedronGeometry().attributes.position.array
  const positions = new IcosahedronGeometry(1, DETAIL).attributes.position.array as Float32Array
  const lattice = new Float32Array((positions.length / 3) * 2)
  const perFace = 3 * (DETAIL + 1) ** 2
  const weights = new Vector3()
  for (let face = 0; face < 20; face++) {
    const toWeights = new Matrix3().fromArray(corners, face * 9).invert()
    for (let i = face * perFace; i < (face + 1) * perFace; i++) {
      const { x, y, z } = weights.fromArray(positions, i * 3).applyMatrix3(toWeights)
      const scale = CELLS / (x + y + z)
      lattice[i * 2] = (y + z / 2) * scale
      lattice[i * 2 + 1] = z * Math.sqrt(0.75) * scale
    }
  }
  return { positions, lattice }
}

/** A unit sphere with a `lattice` attribute, in which neighbouring cells are 1 apart. */
export function createShellGeometry(): BufferGeometry {
  shell ??= buildShell()
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(shell.positions, 3))
    .setAttribute('lattice', new BufferAttribute(shell.lattice, 2))
}
