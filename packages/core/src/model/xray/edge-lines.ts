import {
  type BufferGeometry,
  type InstancedMesh,
  type LineBasicMaterial,
  LineSegments,
  type Material,
  type Mesh,
  type SkinnedMesh,
} from 'three'
import { coatsOf } from '../../base/material/coat-stacks.ts'
import type { Coat } from '../../base/material/coat.ts'
import { composeMaterial } from '../../base/material/composer.ts'
import { declareRole } from '../../base/roles.ts'
import { PartCoat } from '../part-coat.ts'
import type { SeeInside } from '../see-inside.ts'
import { PRIMER, type XrayCoat } from './xray-coat.ts'

/** What three reads of an object to repeat or bend it, whether it draws triangles or lines. */
const SHAPING = [
  'isInstancedMesh',
  'count',
  'instanceMatrix',
  'instanceColor',
  'morphTexture',
  'isSkinnedMesh',
  'skeleton',
  'bindMatrix',
  'bindMatrixInverse',
  'morphTargetInfluences',
] as const satisfies (keyof InstancedMesh | keyof SkinnedMesh)[]

/** Lines that stand where a mesh does, and wear its heat and its cut. */
export class EdgeLines extends LineSegments<BufferGeometry, Material> {
  private worn: Mesh['material'] | undefined

  constructor(
    private readonly mesh: Mesh,
    geometry: BufferGeometry,
    private readonly plain: LineBasicMaterial,
    private readonly coat: XrayCoat,
  ) {
    super(geometry, plain)
    // The very matrix, so that the lines follow whatever moves the mesh.
    this.matrixWorld = mesh.matrixWorld
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = this.frustumCulled = false
    // Over the faces, which would dim them.
    this.renderOrder = 1
    declareRole(this, { glows: true })
  }

  /** Call before each render, once the mesh has its coats. */
  follow(inside: SeeInside): void {
    const { mesh } = this
    this.layers.mask = mesh.layers.mask
    for (const key of SHAPING) if (key in mesh) Reflect.set(this, key, Reflect.get(mesh, key))
    if (this.worn === mesh.material) return
    this.worn = mesh.material
    const borrowed = coatsOf(mesh)!.flatMap((coat): Coat | [] => {
      if (coat === inside) return inside.cutter
      return !(coat instanceof PartCoat) && (coat.hidesGlow || coat.shader.vertex) ? coat : []
    })
    const coats = [PRIMER, this.coat, ...borrowed].sort((a, b) => a.order - b.order)
    this.dropMaterial()
    this.material = composeMaterial(this.plain, coats, false)
  }

  override raycast(): void {}

  override dispose(): void {
    this.dropMaterial()
    this.geometry.dispose()
    this.removeFromParent()
  }

  private dropMaterial(): void {
    if (this.material !== this.plain) this.material.dispose()
  }
}
