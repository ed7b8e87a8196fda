import {
  type Camera,
  CustomBlending,
  type Light,
  type Material,
  type Object3D,
  OneMinusSrcAlphaFactor,
  type Scene,
  type WebGLRenderer,
  ZeroFactor,
} from 'three'
import { type Drawable, coatsOf } from '../../base/material/coat-stacks.ts'
import { flatten } from '../../base/flatten.ts'
import { type KeptSurfaces, keptSurfacesOf } from '../../base/material/kept-surfaces.ts'
import { glowPass } from '../../base/material/coat.ts'
import { isCoated } from '../../base/material/derived-material.ts'
import { isEffect, roleOf } from '../../base/roles.ts'
import { assignForNow } from '../../base/assign-for-now.ts'
import { Glow } from './glow.ts'

/** Makes a material erase what it covers, whatever its shader writes. */
const ERASE = { blending: CustomBlending, blendSrc: ZeroFactor, blendDst: OneMinusSrcAlphaFactor }

/** Finds what glows in a scene, and draws only that. */
export class GlowList {
  /** What glows, and the lights, without which three would look for other programs. */
  private members: Object3D[] = []
  /** The materials of terrains and other heat views with shaders of their own. */
  private readonly erasers = new Set<Material>()
  private anyGlows = false
  private withHeat = false
  private kept: KeptSurfaces | undefined

  /** True if `draw` has nothing to draw. */
  get isEmpty(): boolean {
    return !this.anyGlows
  }

  /**
   * Call after the scene has been rendered. Returns whether anything glows.
   * @param withHeat Heat is listed too. It draws black, which hides it from a threshold.
   */
  collect(scene: Object3D, camera: Camera, withHeat: boolean): boolean {
    this.clear()
    this.withHeat = withHeat
    this.kept = keptSurfacesOf(scene, camera)
    this.visit(scene, false)
    for (const light of this.kept?.lights ?? []) {
      if (!light.coat.glows?.(light)) continue
      this.members.push(light)
      this.anyGlows = true
    }
    return this.anyGlows
  }

  /** Draws into the current target, against the depth that is there. The renderer must not clear. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (!this.anyGlows) return
    const undos = [
      flatten(scene, this.members),
      assignForNow(scene, { background: null }),
      assignForNow(renderer.shadowMap, { autoUpdate: false }),
      assignForNow(glowPass, { value: true }),
      ...Array.from(this.erasers, (material) => assignForNow(material, ERASE)),
    ]
    // Fog dims a glow and adds none of its own.
    if (scene.fog) undos.push(assignForNow(scene.fog.color, { r: 0, g: 0, b: 0 }))
    try {
      renderer.render(scene, camera)
    } finally {
      for (const undo of undos) undo()
    }
  }

  clear(): void {
    this.members = []
    this.erasers.clear()
    this.anyGlows = false
    this.kept = undefined
  }

  private visit({ children }: Object3D, inGlow: boolean): void {
    for (const child of children as (Drawable & Light)[]) {
      if (!child.visible) continue
      const glows = Boolean(child.material) && child.layers.mask !== 0 && this.glows(child, inGlow)
      if (glows || child.isLight) this.members.push(child)
      this.anyGlows ||= glows
      if (child.children.length > 0)
        this.visit(child, child instanceof Glow ? child.intensity > 0 : inGlow && !isEffect(child))
    }
  }

  private glows(object: Drawable, inGlow: boolean): boolean {
    const { glows, hidesGlow } = roleOf(object)
    if (glows !== undefined) return glows
    const { material } = object
    if (hidesGlow && !isCoated(material as Material)) {
      if (this.withHeat) this.erasers.add(material as Material)
      return this.withHeat
    }
    const coats = coatsOf(object)
    // A sprite or a hand-written shader takes no coat. Inside `<Glow>` it glows as it looks.
    if (!coats || !(Array.isArray(material) ? material.every(isCoated) : isCoated(material)))
      return inGlow && !isEffect(object)
    for (const coat of coats) {
      if (coat.shader.overlay && this.kept?.objects.has(object)) continue
      if (coat.glows?.(object) || (this.withHeat && coat.hidesGlow)) return true
    }
    return false
  }
}
