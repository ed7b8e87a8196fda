import type { Object3D } from 'three'
import { isEffect } from '../roles.ts'
import { type Drawable, shedCoat, wearCoat } from './coat-stacks.ts'
import type { CoatShader, Coat } from './coat.ts'

export type ChildrenOf = (object: Object3D) => readonly Object3D[]

/** Keeps one coat on the objects under a root, as they come, go and change materials. */
export class Painter {
  private painted = new Set<Drawable>()
  /** The objects in the order of the last walk, and what each wore. While those repeat, nothing is looked up. */
  private readonly order: Drawable[] = []
  private readonly worn: Drawable['material'][] = []
  private hasChanged = false
  private met = 0
  private shader: CoatShader | undefined

  /** @param childrenOf May leave out descendants that `accepts` would refuse anyway. */
  constructor(
    private readonly coat: Coat,
    private readonly accepts: (object: Drawable) => boolean = () => true,
    private readonly childrenOf: ChildrenOf = (object) => object.children,
  ) {}

  /** Call before each render. It is one walk of the tree, and allocates only when something changed. */
  paint(root: Object3D): void {
    if (this.shader !== this.coat.shader) this.clear()
    this.shader = this.coat.shader
    this.hasChanged = false
    this.met = 0
    this.visit(root)
    if (this.hasChanged || this.met !== this.order.length) this.keepFirst(this.met)
  }

  /** Gives every object its own material back. */
  clear(): void {
    if (this.order.length > 0) this.keepFirst(0)
  }

  private visit(object: Object3D): void {
    if (isEffect(object)) return
    const drawable = object as Drawable
    // Sprites are labels and icons, not surfaces.
    if (drawable.material && object.type !== 'Sprite' && this.accepts(drawable)) {
      const at = this.met++
      const isNew = this.order[at] !== drawable
      // A list of materials can change in place.
      if (isNew || this.worn[at] !== drawable.material || Array.isArray(drawable.material)) {
        wearCoat(drawable, this.coat)
        this.order[at] = drawable
        this.worn[at] = drawable.material
        this.hasChanged ||= isNew
      }
    }
    // No iterator, which would be made for each of thousands of objects in every frame.
    const children = this.childrenOf(object)
    for (let i = 0; i < children.length; i++) this.visit(children[i])
  }

  private keepFirst(count: number): void {
    this.order.length = this.worn.length = count
    const kept = new Set(this.order)
    for (const object of this.painted) if (!kept.has(object)) shedCoat(object, this.coat)
    this.painted = kept
  }
}
