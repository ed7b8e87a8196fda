import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
} from 'three'

const VERTEX_GLSL = /* glsl */ `
varying vec2 vUv;
void main() {
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
`

export function createScreenTriangle(): BufferGeometry {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3)
  return new BufferGeometry().setAttribute('position', corners)
}

/** One triangle over the whole viewport, whatever the camera. Its fragments get `vec2 vUv`. */
export class ScreenMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  constructor(
    fragmentShader: string,
    uniforms: Record<string, IUniform>,
    settings?: ShaderMaterialParameters,
  ) {
    super(
      createScreenTriangle(),
      new ShaderMaterial({
        vertexShader: VERTEX_GLSL,
        fragmentShader,
        uniforms,
        side: DoubleSide,
        depthTest: false,
        depthWrite: false,
        toneMapped: false,
        ...settings,
      }),
    )
    this.geometry.boundingSphere = new Sphere()
    this.frustumCulled = false
  }

  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}
