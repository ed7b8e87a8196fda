import type { Camera, IUniform, Object3D, Texture } from 'three'
import type { SurfaceLight } from './surface-light.ts'

/** The solid things of a scene whose picture a viewer has kept. Light that runs over them needs only their pixels. */
export interface KeptSurfaces {
  readonly camera: Camera
  readonly objects: ReadonlySet<Object3D>
  /** Their alpha is how much of each pixel the surfaces cover. */
  readonly colors: Texture | null
  readonly depths: Texture
  /** A texel has the normal in view space (2 bytes), the shading, and a byte of marks that say what lights it takes. */
  readonly shapes: Texture
  /** One for each coat on them that has an `overlay`. */
  readonly lights: readonly SurfaceLight[]
}

/** The mark of what is no effect, and so takes the line of a shield. The lower bits are for coats. */
export const CONTENT_MARK = 128

/**
 * The canvas has several depths in a pixel, and a kept picture has one. It lies behind them all, by this many pixels
 * of its slope, so that whatever is drawn on a surface shows.
 */
export const SLOPE_MARGIN = 0.75

/** Reads kept surfaces. A normal is folded onto an octahedron. */
export const SURFACES_GLSL = /* glsl */ `
uniform sampler2D shapes;
uniform highp sampler2D depths;
// The inverse of the camera's projection.
uniform mat4 unproject;

vec3 unfold(vec2 bytes) {
  vec2 folded = bytes * 2.0 - 1.0;
  float z = 1.0 - abs(folded.x) - abs(folded.y);
  return normalize(vec3(folded - max(-z, 0.0) * (step(0.0, folded) * 2.0 - 1.0), z));
}

// All three numbers run from 0 to 1.
vec3 viewPositionAt(vec2 place, float depth) {
  vec4 position = unproject * vec4(vec3(place, depth) * 2.0 - 1.0, 1.0);
  return position.xyz / position.w;
}
`

/** True while a picture is drawn to be kept. A coat with an `overlay` then leaves its light out. */
export const keptPass: IUniform<boolean> = { value: false }

const keptByScene = new WeakMap<Object3D, KeptSurfaces>()

/** They hold from the moment that a viewer lays its kept picture on the canvas to the end of that frame. */
export function setKeptSurfaces(scene: Object3D, surfaces: KeptSurfaces | undefined): void {
  if (surfaces) keptByScene.set(scene, surfaces)
  else keptByScene.delete(scene)
}

export function keptSurfacesOf(scene: Object3D, camera: Camera): KeptSurfaces | undefined {
  const surfaces = keptByScene.get(scene)
  return surfaces?.camera === camera ? surfaces : undefined
}
