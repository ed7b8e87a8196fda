import type { Material, Object3D } from 'three'
import { isAccessory } from './helpers.ts'

/** What an object tells the viewer, bloom and coats of paint about itself. */
export interface Role {
  /** It and its descendants are light or a backdrop: viewers do not frame them, and coats do not paint them. */
  isEffect?: boolean
  /** Whether `Bloom` gives it a halo of its own colours. Left out, that is up to the `Glow` and the coats around it. */
  glows?: boolean
  /** Its colours stand for values, so a bloom's `threshold` must not make them glow. */
  hidesGlow?: boolean
  /**
   * True has a viewer draw it and its descendants in every frame, over the kept picture of what is still. The frames that
   * it asks for then redraw nothing else. Left out, an object with an `onBeforeRender` is taken to move.
   */
  moves?: boolean
  /** @internal It is see-through, but shows one surface in a pixel, whose depth it or its twin writes. */
  isSkin?: boolean
  /** How much a viewer's ambient occlusion and edges may darken it, 0..1. Left out, that is 1 for a lit material and else 0. */
  shading?: number
}

const NO_ROLE: Role = {}

/** Adds to what the object has declared. It is kept in `userData`, so a clone has it too. */
export function declareRole(object: Object3D | Material, role: Role): void {
  object.userData.twinglow = { ...roleOf(object), ...role }
}

export function roleOf(object: Object3D | Material): Role {
  return object.userData.twinglow ?? NO_ROLE
}

export function markAsEffect(object: Object3D): void {
  declareRole(object, { isEffect: true })
}

export function isEffect(object: Object3D): boolean {
  return roleOf(object).isEffect ?? isAccessory(object)
}

/** Whether the object is an effect or a part of one. */
export function isInEffect(object: Object3D | null): boolean {
  return object !== null && (isEffect(object) || isInEffect(object.parent))
}
