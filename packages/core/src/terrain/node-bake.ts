import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  GLSL3,
  type IUniform,
  Mesh,
  NearestFilter,
  RGBAIntegerFormat,
  ShaderMaterial,
  UnsignedIntType,
  Vector4,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { withPrefix } from '../material/composer.ts'
import type { WordTexture } from '../material/word-texture.ts'

const VERTEX_GLSL = 'void main() { gl_Position = vec4(position, 1.0); }'

const fragmentGlsl = (field: string): string => /* glsl */ `
${field}
uniform usampler2D $places;
uniform mat4 $toField;
layout(location = 0) out uvec4 node;

void main() {
  vec2 place = uintBitsToFloat(texelFetch($places, ivec2(gl_FragCoord.xy), 0).xy);
  node = floatBitsToUint(vec4(place, $heatAt(($toField * vec4(place.x, 0.0, place.y, 1.0)).xyz, vec3(0.0))));
}
`

/** Samples the field at every node on the GPU, once for each change of the data. A frame then only reads the result. */
export class NodeBake {
  /** A texel for each node: x, z, share of the domain, coverage. Integer texels can be drawn to with no extension. */
  readonly target = new WebGLRenderTarget(1, 1, {
    format: RGBAIntegerFormat,
    type: UnsignedIntType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    depthBuffer: false,
  })
  private readonly places: IUniform<WordTexture | null> = { value: null }
  private readonly screen = new Mesh(new BufferGeometry(), new ShaderMaterial())
  private readonly camera = new Camera()
  private readonly viewport = new Vector4()
  /** Keyed by a renderer's `properties`, which it replaces when a lost context comes back. */
  private current = new WeakSet<object>()

  constructor() {
    this.screen.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
    )
    this.screen.frustumCulled = false
  }

  setField(glsl: string, uniforms: Record<string, IUniform>): void {
    this.screen.material.dispose()
    this.screen.material = new ShaderMaterial({
      ...withPrefix(VERTEX_GLSL, fragmentGlsl(glsl), { ...uniforms, $places: this.places }),
      glslVersion: GLSL3,
    })
    this.invalidate()
  }

  setPlaces(table: WordTexture): void {
    this.places.value = table
    this.target.setSize(table.image.width, table.image.height)
    this.invalidate()
  }

  invalidate(): void {
    this.current = new WeakSet()
  }

  /** Safe in the middle of a render, the shadow pass included. */
  ensure(renderer: WebGLRenderer): void {
    if (this.current.has(renderer.properties)) return
    this.current.add(renderer.properties)
    const [target, face, level] = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ]
    const { autoReset } = renderer.info
    const { needsUpdate } = renderer.shadowMap
    renderer.getCurrentViewport(this.viewport)
    renderer.info.autoReset = false
    renderer.setRenderTarget(this.target)
    renderer.render(this.screen, this.camera)
    renderer.setRenderTarget(target, face, level)
    renderer.state.viewport(this.viewport)
    renderer.info.autoReset = autoReset
    renderer.shadowMap.needsUpdate = needsUpdate
  }

  dispose(): void {
    this.target.dispose()
    this.screen.geometry.dispose()
    this.screen.material.dispose()
    this.invalidate()
  }
}
