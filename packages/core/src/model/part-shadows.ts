import {
  type Material,
  Matrix4,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  type Object3D,
  RGBADepthPacking,
} from 'three'
import { coatsOf } from '../base/material/coat-stacks.ts'
import { beforeProjection, withPrefix } from '../base/material/composer.ts'
import type { ChildrenOf } from '../base/material/painter.ts'
import { PartCoat } from './part-coat.ts'
import { TABLE_GLSL } from './part.glsl.ts'
import { CUT_DECLARATIONS_GLSL, CUT_GLSL, type SeeInside } from './see-inside.ts'

const POINT_GLSL = /* glsl */ `
vec4 $local = vec4(transformed, 1.0);
#ifdef USE_BATCHING
  $local = batchingMatrix * $local;
#endif
#ifdef USE_INSTANCING
  $local = instanceMatrix * $local;
#endif
$point = ($toFrame * $local).xyz;
`
const MOVE_GLSL = 'transformed += $toLocal * $motion.xyz;'
const NO_SHADOW_GLSL = 'gl_Position = vec4(2.0, 2.0, 2.0, 1.0);'

interface Caster {
  depth: Material
  distance: Material
  coat: PartCoat | undefined
  walk: number
}

const atEnd = (source: string, code: string): string => source.replace(/}\s*$/, () => `${code}\n}`)

/** Makes shadows, which three draws with materials of its own, follow the cut, the ghosts and the moves of batched parts. */
export class PartShadows {
  private readonly casters = new Map<Object3D, Caster>()
  private walk = 0

  constructor(
    private readonly owner: Object3D,
    private readonly inside: SeeInside,
    private readonly childrenOf: ChildrenOf,
  ) {}

  /** Call before each render, once the coats are on. */
  update(isNeeded: boolean): void {
    this.walk++
    if (isNeeded) this.visit(this.owner)
    for (const [object, { walk }] of this.casters) if (walk !== this.walk) this.release(object)
  }

  private visit(object: Object3D): void {
    if (object.castShadow && object.layers.mask !== 0) this.cover(object)
    const children = this.childrenOf(object)
    for (let i = 0; i < children.length; i++) this.visit(children[i])
  }

  /** A part with shadow materials of its own keeps them. */
  private cover(object: Object3D): void {
    const coats = coatsOf(object)
    const coat = coats?.find(this.isOwnCoat)
    const isCut = !this.inside.cut.isEmpty() && coats?.includes(this.inside)
    if (!isCut && !coat?.source.isShared && coat?.pass !== 'ghost') return
    const held = this.casters.get(object)
    if (held && held.coat === coat) return void (held.walk = this.walk)
    if (held) this.release(object)
    if (object.customDepthMaterial || object.customDistanceMaterial) return
    // Three 0.180 reads a shadow's depth from its colour. Later versions ignore the colour.
    const packed = new MeshDepthMaterial({ depthPacking: RGBADepthPacking })
    const depth = (object.customDepthMaterial = this.patch(packed, object, coat))
    const distance = (object.customDistanceMaterial = this.patch(new MeshDistanceMaterial(), object, coat))
    this.casters.set(object, { depth, distance, coat, walk: this.walk })
  }

  private readonly isOwnCoat = (coat: object): coat is PartCoat =>
    coat instanceof PartCoat && coat.states.owner === this.owner

  private release(object: Object3D): void {
    const { depth, distance } = this.casters.get(object)!
    if (object.customDepthMaterial === depth) object.customDepthMaterial = undefined
    if (object.customDistanceMaterial === distance) object.customDistanceMaterial = undefined
    depth.dispose()
    distance.dispose()
    this.casters.delete(object)
  }

  /** Each part has its own material, since three uploads uniforms only when that changes. They share a few programs. */
  private patch(material: Material, object: Object3D, coat: PartCoat | undefined): Material {
    const { inside } = this
    const [isShared, isGhost] = [coat?.source.isShared === true, coat?.pass === 'ghost']
    const matrix = new Matrix4()
    const $toFrame = {
      get value() {
        inside.toFrame(object, matrix)
        // The cut goes with the part, whose own matrix has moved.
        const offset = coat?.uniforms.$motion?.value
        for (let axis = 0; offset && axis < 3; axis++) matrix.elements[12 + axis] -= offset.getComponent(axis)
        return matrix
      },
    }
    material.customProgramCacheKey = () => `twinglow:shadow:${isShared}:${isGhost}`
    material.onBeforeCompile = (program) => {
      const placed = beforeProjection(program.vertexShader, POINT_GLSL + (isShared ? MOVE_GLSL : ''))
      Object.assign(
        program,
        withPrefix(
          `${isShared ? TABLE_GLSL : ''}\nuniform mat4 $toFrame;\nvarying vec3 $point;\n${atEnd(placed, isGhost ? NO_SHADOW_GLSL : '')}`,
          `${CUT_DECLARATIONS_GLSL}\nvarying vec3 $point;\n${atEnd(program.fragmentShader, CUT_GLSL)}`,
          { ...program.uniforms, ...inside.uniforms, ...coat?.source.uniforms, $toFrame },
        ),
      )
    }
    return material
  }
}
