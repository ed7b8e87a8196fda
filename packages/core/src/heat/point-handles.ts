import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Object3D,
  Plane,
  Points,
  type Raycaster,
  ShaderMaterial,
  Sphere,
  type Vector2,
  Vector3,
} from 'three'
import { type Point, readPoint } from '../data/point.ts'
import type { GeoOption } from '../data/geo/geo-frame.ts'
import { CHUNKS } from '../base/material/composer.ts'
import { KitObject } from '../base/kit-object.ts'
import { checkLimit, sameContent } from '../base/options.ts'
import { declareRole, isEffect, markAsEffect } from '../base/roles.ts'

const MAX_HANDLES = 10_000
/** In CSS pixels. */
const HANDLE_SIZE = 18
/** Coordinates are rounded to about this share of their distance from the camera, which is finer than a pixel. */
const ROUNDING = 1 / 2000
const DEGREE_METRES = 111_000

export interface PointHandlesOptions extends GeoOption {
  positions: readonly Point[]
  /** An index into `positions`. */
  selected?: number
}

const VERTEX_GLSL = /* glsl */ `
uniform float size;
uniform int selected;
varying float isSelected;
void main() {
  isSelected = float(gl_VertexID == selected);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  gl_PointSize = size * (1.0 + 0.25 * isSelected);
}
`

const FRAGMENT_GLSL = /* glsl */ `
varying float isSelected;
void main() {
  float radius = length(gl_PointCoord * 2.0 - 1.0);
  float pixel = fwidth(radius);
  vec3 color = mix(vec3(0.004, 0.006, 0.012), vec3(0.1, 0.48, 1.0), isSelected);
  color = mix(color, vec3(1.0), clamp((radius - 0.42) / pixel, 0.0, 1.0));
  color *= 1.0 - clamp((radius - 0.72) / pixel, 0.0, 1.0);
  gl_FragColor = vec4(color, clamp((1.0 - radius) / 0.3, 0.0, 1.0));
  ${CHUNKS.fragmentEnd}
}
`

/** Dots of a constant size that show through everything, and the geometry of picking and placing them. */
export class PointHandles extends KitObject<PointHandlesOptions> {
  private readonly dots = new Points(
    new BufferGeometry(),
    new ShaderMaterial({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: { size: { value: HANDLE_SIZE }, selected: { value: -1 } },
      transparent: true,
      depthTest: false,
    }),
  )
  private options: PointHandlesOptions = { positions: [] }
  /** NaN for a position that cannot be read. */
  private places: Vector3[] = []

  constructor() {
    super()
    markAsEffect(this)
    declareRole(this, { moves: true })
    this.add(Object.assign(this.dots, { renderOrder: 1000, frustumCulled: false, raycast() {} }))
    this.dots.onBeforeRender = (renderer) =>
      void (this.dots.material.uniforms.size.value = HANDLE_SIZE * renderer.getPixelRatio())
  }

  setOptions(options: PointHandlesOptions): void {
    if (sameContent(options, this.options)) return
    checkLimit('`points`', options.positions.length, MAX_HANDLES)
    this.options = options
    this.places = options.positions.map((position) => {
      const place = new Vector3()
      return readPoint(position, place, options.geo) ? place.setScalar(NaN) : place
    })
    // Counted from one of the dots, so that float32 keeps them exact far from the origin.
    const origin = this.dots.position.copy(this.places.find(({ x }) => !Number.isNaN(x)) ?? new Vector3())
    const offsets = new Float32Array(this.places.flatMap((place) => place.clone().sub(origin).toArray()))
    this.dots.geometry.dispose()
    this.dots.geometry.setAttribute('position', new BufferAttribute(offsets, 3)).boundingSphere = new Sphere()
    this.dots.material.uniforms.selected.value = options.selected ?? -1
    this.requestFrame()
  }

  update(): void {}

  /** The dot under a pointer, or −1. `pointer` runs −1..1 over a canvas of this size in CSS pixels. */
  indexAt(pointer: Vector2, camera: Camera, width: number, height: number): number {
    const gaps = this.places.map((place) => {
      const { x, y, z } = this.localToWorld(place.clone()).project(camera)
      return Math.abs(z) <= 1
        ? Math.hypot(((x - pointer.x) * width) / 2, ((y - pointer.y) * height) / 2)
        : Infinity
    })
    const least = Math.min(...gaps)
    return least <= HANDLE_SIZE * 0.7 ? gaps.indexOf(least) : -1
  }

  /** Where a ray first meets a visible surface of the scene, or else this object's ground, as a point for a row. */
  placeAlong(raycaster: Raycaster, scene: Object3D): number[] | undefined {
    const hit = raycaster.intersectObject(scene).find(({ object }) => isSurface(object))
    const ground = new Plane(new Vector3(0, 1, 0)).applyMatrix4(this.matrixWorld)
    const point = hit?.point ?? raycaster.ray.intersectPlane(ground, new Vector3())
    if (!point) return undefined
    const step =
      this.worldToLocal(raycaster.ray.origin.clone()).distanceTo(this.worldToLocal(point)) * ROUNDING
    const { geo } = this.options
    if (!geo) return point.toArray().map((coordinate) => rounded(coordinate, step))
    return geo
      .toLngLat(point)
      .map((coordinate, axis) => rounded(coordinate, axis < 2 ? step / DEGREE_METRES : step))
  }

  dispose(): void {
    this.dots.geometry.dispose()
    this.dots.material.dispose()
  }
}

function isSurface(object: Object3D): boolean {
  for (let node: Object3D | null = object; node; node = node.parent)
    if (!node.visible || isEffect(node)) return false
  return 'isMesh' in object
}

const rounded = (value: number, step: number): number =>
  Number(value.toFixed(Math.min(12, Math.max(0, Math.ceil(-Math.log10(step)))))) + 0
