import {
  BackSide,
  DepthTexture,
  DoubleSide,
  FrontSide,
  type Material,
  type Mesh,
  MeshBasicMaterial,
  NearestFilter,
  Vector2,
  WebGLRenderTarget,
} from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { type Drawable, baseMaterial, coatsOf } from '#core/base/material/coat-stacks.ts'
import type { Coat } from '#core/base/material/coat.ts'
import { composeMaterial, mayChangeShape } from '#core/base/material/composer.ts'
import { CONTENT_MARK, SLOPE_MARGIN } from '#core/base/material/kept-surfaces.ts'
import { isInEffect, roleOf } from '#core/base/roles.ts'
import { SHAPE_SHADER } from './look.glsl.ts'
import { type View, drawSome, startOn } from './pass.ts'
import { type Plan, materialsOf } from './plan.ts'

/** For a surface that faces the camera, which has no slope. In the depth's least steps. */
const UNIT_MARGIN = 2

const isLit = (material: Material): boolean =>
  /^Mesh(Standard|Physical|Lambert|Phong|Toon|Matcap)Material$/.test(material.type)

/** How much the look may darken an object, 0..1. */
export function shadingOf(object: Drawable): number {
  if (!(object as Mesh).isMesh) return 0
  const limits = [roleOf(object), ...(coatsOf(object) ?? [])].flatMap(({ shading }) => shading ?? [])
  return limits.length > 0 ? Math.min(...limits) : Number(materialsOf(object).every(isLit))
}

/** For the `shapes` and the `depths` of `KeptSurfaces`. */
export function createShapeTarget(): WebGLRenderTarget & { depthTexture: DepthTexture } {
  const options = { minFilter: NearestFilter, magFilter: NearestFilter, depthTexture: new DepthTexture(1, 1) }
  return new WebGLRenderTarget(1, 1, options) as never
}

/** Draws the solids with cheap materials that keep their shapes, cuts and moves. */
export class ShapePass {
  private readonly plain = new Map(
    [FrontSide, BackSide, DoubleSide].map((side) => [side, new MeshBasicMaterial({ side })]),
  )
  private materials = new Map<string, Material>()
  private readonly serials = new WeakMap<object, number>()
  private nextSerial = 0

  draw(view: View, { solids, overlays }: Plan, target: WebGLRenderTarget): void {
    const unused = this.materials
    this.materials = new Map()
    const undos = solids.map((object) => {
      let marks = isInEffect(object) ? 0 : CONTENT_MARK
      for (const coat of coatsOf(object) ?? [])
        if (overlays.includes(coat)) marks |= 1 << overlays.indexOf(coat)
      const standIn = (worn: Material): Material => worn && this.standIn(object, worn, marks, unused)
      const { material } = object
      return assignForNow(object, {
        material: Array.isArray(material) ? material.map(standIn) : standIn(material),
      })
    })
    try {
      startOn(view, target)
      drawSome(view, solids, true)
    } finally {
      for (const undo of undos) undo()
    }
    // Only now, so that a program which the new materials share is not compiled again.
    for (const material of unused.values()) material.dispose()
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose()
    this.materials.clear()
  }

  private standIn(object: Drawable, worn: Material, marks: number, unused: Map<string, Material>): Material {
    const own = baseMaterial(worn)
    const isMesh = (object as Mesh).isMesh === true
    const coats = coatsOf(object)?.filter(({ keepsShape }) => !keepsShape) ?? []
    const isPlain =
      isMesh && own.visible && !mayChangeShape(own) && coats.every((coat) => coat.fitsAnyMaterial)
    const base = isPlain ? this.plain.get(worn.side)! : own
    const shading = shadingOf(object)
    const polygonOffsetFactor = SLOPE_MARGIN + (worn.polygonOffset ? worn.polygonOffsetFactor : 0)
    const polygonOffsetUnits = UNIT_MARGIN + (worn.polygonOffset ? worn.polygonOffsetUnits : 0)
    const parts = [base, ...coats.flatMap((coat) => [coat, coat.shader, worn])].map(this.serialOf)
    const key = [parts, isMesh, shading, marks, polygonOffsetFactor, polygonOffsetUnits].join()
    const describe = (): Coat => ({
      order: Infinity,
      shader: SHAPE_SHADER,
      uniforms: { $traits: { value: new Vector2(shading, marks / 255) } },
      materialOverrides: { polygonOffset: true, polygonOffsetFactor, polygonOffsetUnits },
      viewToFrame() {},
    })
    const material =
      this.materials.get(key) ??
      unused.get(key) ??
      composeMaterial(base, [...coats, describe()], isMesh, 'worn')
    unused.delete(key)
    this.materials.set(key, material)
    return material
  }

  private readonly serialOf = (thing: object): number => {
    if (!this.serials.has(thing)) this.serials.set(thing, this.nextSerial++)
    return this.serials.get(thing)!
  }
}
