import {
  type Box3,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  Matrix4,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  Sphere,
  UniformsLib,
  UniformsUtils,
  Vector4,
} from 'three'
import { screenArea } from '../boxes.ts'
import { type Coat, type CoatShader, glowPass } from './coat.ts'
import { CHUNKS, withPrefix } from './composer.ts'
import { type KeptSurfaces, SLOPE_MARGIN, SURFACES_GLSL } from './kept-surfaces.ts'

// It has no attributes, so it can be drawn in the middle of a render, where three uploads nothing.
const VERTEX = /* glsl */ `
uniform vec4 area;
varying vec2 vUv;

void main() {
  int corner = gl_VertexID % 3 + gl_VertexID / 3;
  vec2 place = mix(area.xy, area.zw, vec2(corner & 1, corner >> 1));
  vUv = place * 0.5 + 0.5;
  gl_Position = vec4(place, 0.5, 1.0);
}
`

const fragmentOf = ({ shader }: Coat): string => /* glsl */ `
${CHUNKS.fogDeclarations('-twViewPosition.z')}
uniform sampler2D colors;
uniform int mark;
uniform mat4 viewToFrame;
uniform bool twGlowPass;
varying vec2 vUv;
${SURFACES_GLSL}
${shader.declarations}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = texelFetch(depths, pixel, 0).r;
  vec4 shape = texelFetch(shapes, pixel, 0);
  vec3 normal = unfold(shape.xy);
  // The surface's plane, in clip space, gives the slope by which its depth was put back.
  vec4 plane = vec4(normal, -dot(normal, viewPositionAt(vUv, depth))) * unproject;
  vec2 slope = abs(plane.xy) / vec2(textureSize(shapes, 0)) / max(abs(plane.z), 1e-30);
  vec3 twViewPosition = viewPositionAt(vUv, depth - ${SLOPE_MARGIN} * max(slope.x, slope.y));
  vec3 $point = (viewToFrame * vec4(twViewPosition, 1.0)).xyz;
  float twPixel = length(mat3(viewToFrame) * (viewPositionAt(vUv + dFdx(vUv), depth) - viewPositionAt(vUv, depth)));
  ${shader.overlay}
  if ((int(shape.a * 255.0 + 0.5) & mark) == 0 || gl_FragColor.a <= 0.0) discard;
  gl_FragColor.a *= texelFetch(colors, pixel, 0).a;
  gl_FragDepth = depth;
  ${CHUNKS.fog}
}
`

/** Draws a coat's `overlay` on the pixels of kept surfaces, with no need to draw their meshes again. */
export class SurfaceLight extends Mesh<BufferGeometry, ShaderMaterial> {
  /** The coat's, when this was made. */
  readonly shader: CoatShader

  constructor(readonly coat: Coat) {
    const uniforms = {
      ...UniformsUtils.clone(UniformsLib.fog),
      ...coat.uniforms,
      twGlowPass: glowPass,
      area: { value: new Vector4() },
      colors: { value: null },
      depths: { value: null },
      shapes: { value: null },
      mark: { value: 0 },
      unproject: { value: new Matrix4() },
      viewToFrame: { value: new Matrix4() },
    }
    super(
      new BufferGeometry(),
      // It blends but is not `transparent`, so that it lies under whatever is.
      new ShaderMaterial({
        ...withPrefix(VERTEX, fragmentOf(coat), uniforms),
        blending: CustomBlending,
        blendSrcAlpha: OneFactor,
        blendDstAlpha: OneMinusSrcAlphaFactor,
        side: DoubleSide,
        depthWrite: false,
        toneMapped: false,
        fog: true,
      }),
    )
    this.geometry.setDrawRange(0, 6)
    this.geometry.boundingSphere = new Sphere()
    this.shader = coat.shader
    this.frustumCulled = false
    this.layers.enableAll()
    // In the glow pass, a mesh that glows by itself draws this light too, and must cover it.
    this.renderOrder = -1
  }

  /**
   * @param mark The bit of the surfaces that take this light.
   * @param reach Where the light can fall, in the frame that `toWorld` is from. By default, anywhere.
   */
  aim(surfaces: KeptSurfaces, mark: number, reach?: Box3, toWorld?: Matrix4): void {
    const { camera } = surfaces
    const { uniforms } = this.material
    uniforms.colors.value = surfaces.colors
    uniforms.depths.value = surfaces.depths
    uniforms.shapes.value = surfaces.shapes
    uniforms.mark.value = mark
    uniforms.unproject.value.copy(camera.projectionMatrixInverse)
    this.coat.viewToFrame(camera, uniforms.viewToFrame.value)
    screenArea(reach, camera, uniforms.area.value, toWorld)
  }

  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}
