import { Box3, Matrix3, Matrix4, type Mesh, Vector3 } from 'three'

/** Each vertex's slot in the table of its batch's parts. */
export const PART_ATTRIBUTE = 'twPart'

export interface StaticPart {
  /** Its index in the part table of the scene's children. */
  node: number
  mesh: Mesh
  /** In the scene's frame, as is `box`. */
  matrix: Matrix4
  box: Box3
  vertices: number
}

export interface MergedParts {
  /** Where the vertices are measured from, so that float32 stays exact far from the scene's origin. */
  origin: Vector3
  /** Around `origin`. */
  box: Box3
  attributes: { name: string; itemSize: number; array: Float32Array }[]
  members: (Pick<StaticPart, 'node' | 'box'> & { indices: Uint16Array })[]
}

/** Joins parts that have the same attributes, with their matrices baked in. */
export function mergeParts(parts: StaticPart[]): MergedParts {
  const box = parts.reduce((all, part) => all.union(part.box), new Box3())
  const origin = box.getCenter(new Vector3())
  const shift = origin.clone().negate()
  const toOrigin = new Matrix4().makeTranslation(shift)
  const total = parts.reduce((sum, part) => sum + part.vertices, 0)
  const attributes = Object.entries(parts[0].mesh.geometry.attributes).map(([name, { itemSize }]) => ({
    name,
    itemSize,
    array: new Float32Array(total * itemSize),
  }))
  const slots = new Float32Array(total)
  const matrix = new Matrix4()
  let first = 0
  const members = parts.map((part) => {
    matrix.multiplyMatrices(toOrigin, part.matrix)
    for (const { name, array } of attributes) bake(part.mesh, name, matrix, array, first)
    const indices = shiftedIndices(part, first)
    slots.fill(part.node, first, (first += part.vertices))
    return { node: part.node, box: part.box, indices }
  })
  attributes.push({ name: PART_ATTRIBUTE, itemSize: 1, array: slots })
  return { origin, box: box.translate(shift), attributes, members }
}

function bake(mesh: Mesh, name: string, matrix: Matrix4, target: Float32Array, firstVertex: number): void {
  const source = mesh.geometry.attributes[name]
  const { count, itemSize } = source
  const spatial = name === 'position' || name === 'normal' || name === 'tangent'
  const normalMatrix = name === 'normal' && new Matrix3().getNormalMatrix(matrix)
  const vector = new Vector3()
  for (let i = 0, at = firstVertex * itemSize; i < count; i++, at += itemSize) {
    for (let c = spatial ? 3 : 0; c < itemSize; c++) target[at + c] = source.getComponent(i, c)
    if (!spatial) continue
    vector.fromBufferAttribute(source, i)
    if (normalMatrix) vector.applyNormalMatrix(normalMatrix)
    else if (name === 'position') vector.applyMatrix4(matrix)
    else vector.transformDirection(matrix)
    vector.toArray(target, at)
  }
}

function shiftedIndices({ mesh, matrix, vertices }: StaticPart, firstVertex: number): Uint16Array {
  const { index } = mesh.geometry
  const count = index?.count ?? vertices
  const indices = new Uint16Array(count - (count % 3))
  // A mirror turns triangles inside out; reading each backwards turns them back.
  const mirrored = matrix.determinant() < 0
  for (let i = 0; i < indices.length; i++) {
    const from = mirrored ? i + 2 - 2 * (i % 3) : i
    indices[i] = firstVertex + (index ? index.getX(from) : from)
  }
  return indices
}
