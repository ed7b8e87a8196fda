import { BufferAttribute, BufferGeometry, Sphere, Vector3 } from 'three'
import { type Batch, GHOSTED, PAINTED } from '../batch.ts'
import { type MergedParts, PART_ATTRIBUTE } from '../merge-parts.ts'
import { type Creases, creasesOf } from './creases.ts'
import { SIZE_ATTRIBUTE } from './xray.glsl.ts'

/** A batch joins others whose origin is within this many of its own diagonals. Float32 then holds it to 1/100,000 of its size. */
const MAX_REACH = 100

const BORROWED = ['position', 'skinIndex', 'skinWeight']

const byGeometry = new WeakMap<BufferGeometry, { index: unknown; position: unknown; creases: Creases }>()
const byBatch = new WeakMap<MergedParts, Creases[]>()

/** The same object until the geometry gets another index or other positions. */
export function creasesOfShape(shape: BufferGeometry): Creases {
  const { index } = shape
  const { position } = shape.attributes
  const known = byGeometry.get(shape)
  if (known?.index === index && known.position === position) return known.creases
  const corners = index?.array ?? Uint32Array.from({ length: position.count }, (_, i) => i)
  const creases = creasesOf(position, corners)
  byGeometry.set(shape, { index, position, creases })
  return creases
}

/** A mesh's creases, on its own vertices, so that they bend with its bones and morphs. */
export function edgesOf(shape: BufferGeometry): BufferGeometry {
  const { attributes, morphAttributes, morphTargetsRelative } = shape
  const { vertices, sizes } = creasesOfShape(shape)
  const byVertex = new BufferAttribute(new Float32Array(attributes.position.count), 1)
  vertices.forEach((vertex, end) => byVertex.setX(vertex, sizes[end]))
  const edges = new BufferGeometry()
    .setIndex(new BufferAttribute(vertices, 1))
    .setAttribute(SIZE_ATTRIBUTE, byVertex)
  for (const name of BORROWED) if (attributes[name]) edges.setAttribute(name, attributes[name])
  if (morphAttributes.position) edges.morphAttributes.position = morphAttributes.position
  edges.morphTargetsRelative = morphTargetsRelative
  edges.boundingSphere = new Sphere()
  // Heard before three's own listener, which would free buffers that the mesh still draws from.
  edges.addEventListener('dispose', () => BORROWED.forEach((name) => edges.deleteAttribute(name)))
  return edges
}

/** Sorts batches into as few groups as can share an origin, whatever their materials. */
export function neighbourhoodsOf(batches: readonly Batch[]): Batch[][] {
  const groups: Batch[][] = []
  for (const batch of batches) {
    const { origin, box } = batch.merged
    const reach = box.min.distanceTo(box.max) * MAX_REACH
    const group = groups.find(([first]) => first.merged.origin.distanceTo(origin) <= reach)
    if (group) group.push(batch)
    else groups.push([batch])
  }
  return groups
}

const attributeOf = ({ attributes }: MergedParts, wanted: string): BufferAttribute => {
  const { array, itemSize } = attributes.find(({ name }) => name === wanted)!
  return new BufferAttribute(array, itemSize)
}

export function creasesOfMembers(merged: MergedParts): Creases[] {
  if (!byBatch.has(merged)) {
    const positions = attributeOf(merged, 'position')
    byBatch.set(
      merged,
      merged.members.map(({ indices }) => creasesOf(positions, indices)),
    )
  }
  return byBatch.get(merged)!
}

/** The creases of several batches, measured from the first one's origin. Each vertex names its part. */
export class EdgeSheet {
  /** For the ghosts without heat, and for those with. */
  readonly geometries = [new BufferGeometry(), new BufferGeometry()]
  private readonly index: BufferAttribute
  private arranged: readonly (readonly number[])[] = []

  constructor(private readonly batches: readonly Batch[]) {
    const count = batches
      .flatMap(({ merged }) => creasesOfMembers(merged))
      .reduce((sum, { vertices }) => sum + vertices.length, 0)
    const positions = new BufferAttribute(new Float32Array(count * 3), 3)
    const slots = new BufferAttribute(new Float32Array(count), 1)
    const figures = new BufferAttribute(new Float32Array(count), 1)
    const point = new Vector3()
    let at = 0
    for (const { merged } of batches) {
      const source = attributeOf(merged, 'position')
      const shift = merged.origin.clone().sub(batches[0].merged.origin)
      creasesOfMembers(merged).forEach(({ vertices, sizes }, member) => {
        figures.array.set(sizes, at)
        for (const vertex of vertices) {
          point
            .fromBufferAttribute(source, vertex)
            .add(shift)
            .toArray(positions.array, at * 3)
          slots.setX(at++, merged.members[member].node)
        }
      })
    }
    this.index = new BufferAttribute(new Uint32Array(count), 1)
    for (const geometry of this.geometries) {
      geometry
        .setIndex(this.index)
        .setAttribute('position', positions)
        .setAttribute(PART_ATTRIBUTE, slots)
        .setAttribute(SIZE_ATTRIBUTE, figures)
      geometry.boundingSphere = new Sphere()
    }
  }

  /** Lists the edges of the parts that the batches draw as ghosts. It does nothing while those stay the same. */
  arrange(): void {
    const { batches, index } = this
    if (batches.every(({ states }, i) => states === this.arranged[i])) return
    this.arranged = batches.map(({ states }) => states)
    let end = 0
    this.geometries.forEach((geometry, isPainted) => {
      const [start, wanted] = [end, GHOSTED | (isPainted * PAINTED)]
      let first = 0
      for (const { merged, states } of batches) {
        creasesOfMembers(merged).forEach(({ vertices: { length } }, member) => {
          if (states[member] === wanted) for (let i = 0; i < length; i++) index.array[end++] = first + i
          first += length
        })
      }
      geometry.setDrawRange(start, end - start)
    })
    index.needsUpdate = true
  }
}
