import {
  type IUniform,
  type Material,
  Matrix4,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  type Object3D,
  RGBADepthPacking,
} from 'three'
import { withPrefix } from '../base/material/composer.ts'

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

/** What a coat discards. */
interface Cut {
  /** GLSL that discards the pixel at `$point`. */
  readonly shadowCut: { declarations: string; statements: string }
  readonly uniforms: Record<string, IUniform>
  /** Writes the matrix from an object's own frame to the coat's. */
  toFrame(object: Object3D, target: Matrix4): void
}

/** Takes what a cut discards out of the shadows too, which three draws with materials of its own. */
export class CutShadows {
  private readonly casters = new Map<Object3D, { depth: Material; distance: Material; walk: number }>()
  private walk = 0

  constructor(private readonly cut: Cut) {}

  /** Call for each part, before each render. One with shadow materials of its own keeps them. */
  cover(object: Object3D): void {
    if (!object.castShadow) return
    const held = this.casters.get(object)
    if (held) held.walk = this.walk
    else if (!object.customDepthMaterial && !object.customDistanceMaterial) {
      // Three 0.180 reads a shadow's depth from its colour. Later versions ignore the colour.
      const packed = new MeshDepthMaterial({ depthPacking: RGBADepthPacking })
      const depth = (object.customDepthMaterial = this.patch(packed, object))
      const distance = (object.customDistanceMaterial = this.patch(new MeshDistanceMaterial(), object))
      this.casters.set(object, { depth, distance, walk: this.walk })
    }
  }

  /** Lets go of the parts that were not covered since the last call. */
  sweep(): void {
    for (const [object, { depth, distance, walk }] of this.casters) {
      if (walk === this.walk) continue
      if (object.customDepthMaterial === depth) object.customDepthMaterial = undefined
      if (object.customDistanceMaterial === distance) object.customDistanceMaterial = undefined
      depth.dispose()
      distance.dispose()
      this.casters.delete(object)
    }
    this.walk++
  }

  /** Each part has its own material, since three uploads uniforms only when that changes. They share one program. */
  private patch(material: Material, object: Object3D): Material {
    const { cut } = this
    const matrix = new Matrix4()
    const $toFrame = {
      get value() {
        cut.toFrame(object, matrix)
        return matrix
      },
    }
    material.customProgramCacheKey = () => 'twinglow:cut'
    material.onBeforeCompile = (program) => {
      const { declarations, statements } = cut.shadowCut
      const atEnd = (source: string, code: string): string => source.replace(/}\s*$/, () => `${code}\n}`)
      Object.assign(
        program,
        withPrefix(
          `uniform mat4 $toFrame;\nvarying vec3 $point;\n${atEnd(program.vertexShader, POINT_GLSL)}`,
          `${declarations}\nvarying vec3 $point;\n${atEnd(program.fragmentShader, statements)}`,
          { ...program.uniforms, ...cut.uniforms, $toFrame },
        ),
      )
    }
    return material
  }
}
