import { type Box2, type Matrix4, Vector2 } from 'three'
import { sameContent } from '../../base/options.ts'
import type { ClipRegion } from './clip-region.ts'
import { type Nodes, latticeNodes, surfaceNodes } from './nodes.ts'
import { DEFAULT_RESOLUTION, type TerrainSettings } from './options.ts'
import { type DetailPlan, PATCH_CELLS, PatchTree } from './patch-tree.ts'

/** Without a radius, the field varies everywhere, so no patch is coarser than this depth. */
const BRIDGING_DEPTH = 4

/** All that a terrain's nodes depend on, in its own frame. Readings are not among it. */
export interface NodeInputs extends Pick<TerrainSettings<never>, 'variant' | 'columnShape' | 'resolution'> {
  extent: Box2
  clip: ClipRegion | undefined
  isFlat: boolean
  /** xyz of each row, and the matrix that brings them into the terrain's frame. */
  positions: Float64Array
  fromPoints: Matrix4
  /** How far a point raises the ground. Undefined if the field bridges all gaps. */
  support: number | undefined
}

/** Makes a terrain's nodes, and makes them again only when they would come out different. */
export class NodePlan {
  private inputs: unknown
  private outcome: unknown

  /** New nodes, or undefined if the last ones still serve. */
  revise(inputs: NodeInputs): Nodes | undefined {
    const { variant, columnShape, resolution, extent, clip, isFlat, positions, fromPoints, support } = inputs
    const size = extent.getSize(new Vector2())
    const lattice = [
      variant,
      columnShape,
      resolution,
      ...size,
      variant !== 'surface' && clip && [clip, ...extent.min],
    ]
    const all = [lattice, isFlat, positions, support, ...extent.min, ...fromPoints.elements]
    if (sameContent(all, this.inputs)) return undefined
    this.inputs = all

    const tree = variant === 'surface' ? new PatchTree(planDetail(inputs, size)) : undefined
    const outcome = [lattice, tree?.patches]
    if (sameContent(outcome, this.outcome)) return undefined
    this.outcome = outcome
    if (variant === 'surface') return surfaceNodes(tree!, Math.max(size.x, size.y))
    const keeps = (x: number, z: number): boolean =>
      clip?.contains(x + extent.min.x, z + extent.min.y) ?? true
    return latticeNodes(
      variant === 'columns' ? columnShape : variant,
      size,
      resolution ?? DEFAULT_RESOLUTION[variant],
      keeps,
    )
  }
}

function planDetail(
  { resolution, extent, isFlat, positions, fromPoints, support }: NodeInputs,
  size: Vector2,
): DetailPlan {
  const side = Math.max(size.x, size.y)
  const area = { width: size.x / side, length: size.y / side }
  if (isFlat) return { ...area, leastDepth: 0 }
  if (resolution) return { ...area, leastDepth: Math.max(0, Math.ceil(Math.log2(resolution / PATCH_CELLS))) }
  const toRoot = fromPoints.clone()
  toRoot.elements[12] -= extent.min.x
  toRoot.elements[14] -= extent.min.y
  const points = { positions, toRoot: toRoot.multiplyScalar(1 / side) }
  return support === undefined
    ? { ...area, points, leastDepth: BRIDGING_DEPTH }
    : { ...area, points, leastDepth: 0, reach: support / side }
}
