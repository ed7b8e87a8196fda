import { BufferAttribute, BufferGeometry, Vector2, Vector4 } from 'three'
import { declareRole } from '../../base/roles.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { LightMesh } from '../path/light-mesh.ts'
import { BORDER_VERTEX } from './shapes.glsl.ts'
import type { Footprint } from './footprints.ts'

/** The cosine of the least turn that is bevelled. At a lesser one, both sides share a direction and lose little width. */
const BEVEL_COSINE = Math.cos(Math.PI / 5)

/** Ribbons of constant pixel width along the tops of footprints, in one draw. */
export class BorderMesh extends LightMesh<BufferGeometry> {
  constructor() {
    super(new BufferGeometry(), BORDER_VERTEX, { color: { value: new Vector4() }, width: { value: 1 } })
    this.renderOrder = -0.5
    declareRole(this, { moves: false })
  }

  /** @param width In CSS pixels. */
  setLook(color: string, width: number, glow: number): void {
    const { uniforms } = this.material
    linearColor('edgeColor', color, uniforms.color.value)
    uniforms.width.value = width
    this.setLight(1, 'pixels', glow)
  }

  /** @param spans The base and the top of each row in turn. */
  setShapes(footprints: readonly (Footprint | undefined)[], spans: Float64Array, origin: Vector2): void {
    const most = footprints.reduce((sum, footprint) => sum + (footprint?.corners ?? 0) * 2, 0)
    const positions = new Float32Array(most * 6)
    const headings = new Float32Array(most * 4)
    const indices = new Uint32Array(most * 6)
    const [before, after] = [new Vector2(), new Vector2()]
    let pairs = 0
    const addPair = (corner: Vector2, top: number, heading: Vector2): void => {
      for (let vertex = pairs * 2; vertex < pairs * 2 + 2; vertex++) {
        positions[vertex * 3] = corner.x - origin.x
        positions[vertex * 3 + 1] = top
        positions[vertex * 3 + 2] = corner.y - origin.y
        heading.toArray(headings, vertex * 2)
      }
      pairs++
    }
    footprints.forEach((footprint, row) => {
      for (const ring of footprint?.rings ?? []) {
        const first = pairs
        ring.forEach((corner, i) => {
          before.subVectors(corner, ring.at(i - 1)!).normalize()
          after.subVectors(ring[(i + 1) % ring.length], corner).normalize()
          if (before.dot(after) < BEVEL_COSINE) addPair(corner, spans[row * 2 + 1], before)
          else after.add(before)
          addPair(corner, spans[row * 2 + 1], after)
        })
        for (let pair = first; pair < pairs; pair++) {
          const [here, next] = [pair * 2, (pair + 1 < pairs ? pair + 1 : first) * 2]
          indices.set([here, here + 1, next, here + 1, next + 1, next], pair * 6)
        }
      }
    })
    this.geometry.dispose()
    this.geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices.slice(0, pairs * 6), 1))
      .setAttribute('position', new BufferAttribute(positions.slice(0, pairs * 6), 3))
      .setAttribute('heading', new BufferAttribute(headings.slice(0, pairs * 4), 2))
  }
}
