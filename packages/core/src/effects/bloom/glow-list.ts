import {
  type Camera,
  Color,
  type Light,
  type Material,
  type Object3D,
  type Scene,
  type WebGLRenderer,
} from 'three'
import { type Drawable, baseMaterial, coatsOf } from '../../base/material/coat-stacks.ts'
import { glowPass } from '../../base/material/coat.ts'
import { isEffect, roleOf } from '../../base/roles.ts'
import { Glow } from './glow.ts'
import { HeatMask } from './heat-mask.ts'

const NO_CHILDREN: Object3D[] = []

const isComposed = (material: Material): boolean => baseMaterial(material) !== material

/** Finds what glows in a scene, and draws only that. */
export class GlowList {
  /** What glows, and the lights, without which three would look for other programs. */
  private readonly members: Object3D[] = []
  private readonly families: Object3D[][] = []
  private readonly fogColor = new Color()
  /** The materials of terrains and other heat views with shaders of their own. */
  private readonly heatMask = new HeatMask()
  private count = 0
  private glowing = 0
  private withHeat = false

  /**
   * Call after the scene has been rendered. Returns whether anything glows.
   * @param withHeat Heat is listed too. It draws black, which hides it from a threshold.
   */
  collect(scene: Object3D, withHeat: boolean): boolean {
    this.count = this.glowing = 0
    this.withHeat = withHeat
    this.heatMask.clear()
    this.visit(scene, false)
    this.members.length = this.families.length = this.count
    return this.glowing > 0
  }

  /** Draws into the current target, against the depth that is there. The renderer must not clear. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (this.glowing === 0) return
    const { members, families } = this
    const { children, background, fog, matrixWorldAutoUpdate } = scene
    const { shadowMap } = renderer
    const { autoUpdate } = shadowMap
    // The scene itself stands in, with a flat list of children: three keeps lights and programs by scene.
    for (let i = 0; i < members.length; i++) {
      families[i] = members[i].children
      members[i].children = NO_CHILDREN
    }
    scene.children = members
    scene.background = null
    scene.matrixWorldAutoUpdate = shadowMap.autoUpdate = false
    // Fog dims a glow and adds none of its own.
    if (fog) this.fogColor.copy(fog.color)
    fog?.color.setScalar(0)
    glowPass.value = true
    this.heatMask.apply()
    try {
      renderer.render(scene, camera)
    } finally {
      glowPass.value = false
      this.heatMask.restore()
      fog?.color.copy(this.fogColor)
      shadowMap.autoUpdate = autoUpdate
      scene.children = children
      scene.background = background
      scene.matrixWorldAutoUpdate = matrixWorldAutoUpdate
      for (let i = 0; i < members.length; i++) members[i].children = families[i]
    }
  }

  clear(): void {
    this.heatMask.clear()
    this.members.length = this.families.length = this.count = this.glowing = 0
  }

  private visit({ children }: Object3D, inGlow: boolean): void {
    for (let i = 0; i < children.length; i++) {
      const child = children[i] as Drawable & Light
      if (!child.visible) continue
      if (child.material) {
        if (child.layers.mask !== 0 && this.glows(child, inGlow)) {
          this.members[this.count++] = child
          this.glowing++
        }
      } else if (child.isLight) this.members[this.count++] = child
      if (child.children.length > 0)
        this.visit(child, child instanceof Glow ? child.intensity > 0 : inGlow && !isEffect(child))
    }
  }

  private glows(object: Drawable, inGlow: boolean): boolean {
    const { glows, hidesGlow } = roleOf(object)
    if (glows !== undefined) return glows
    const { material } = object
    if (hidesGlow && !isComposed(material as Material)) {
      if (this.withHeat) this.heatMask.add(material as Material)
      return this.withHeat
    }
    const layers = coatsOf(object)
    // A sprite or a hand-written shader takes no layer. Inside `<Glow>` it glows as it looks.
    if (!layers || !(Array.isArray(material) ? material.every(isComposed) : isComposed(material)))
      return inGlow && !isEffect(object)
    for (let i = 0; i < layers.length; i++)
      if (layers[i].glows?.(object) || (this.withHeat && layers[i].hidesGlow)) return true
    return false
  }
}
