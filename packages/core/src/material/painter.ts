import type { Object3D } from 'three'
import { isEffect } from '../object/roles.ts'
import { type Drawable, shedLayer, wearLayer } from './layer-stacks.ts'
import type { LayerShader, MaterialLayer } from './layer.ts'

/** Keeps one layer on the objects under a root, as they come, go and change materials. */
export class Painter {
  /** Each painted object, with the last pass that met it. */
  private readonly painted = new Map<Drawable, number>()
  private pass = 0
  private met = 0
  private shader: LayerShader | undefined

  constructor(
    private readonly layer: MaterialLayer,
    private readonly accepts: (object: Drawable) => boolean = () => true,
  ) {}

  /** Call before each render. It is one walk of the tree, and allocates only when something changed. */
  paint(root: Object3D): void {
    if (this.shader !== this.layer.shader) this.clear()
    this.shader = this.layer.shader
    this.pass++
    this.met = 0
    this.visit(root)
    if (this.met === this.painted.size) return
    for (const [object, pass] of this.painted) if (pass !== this.pass) this.remove(object)
  }

  /** Gives every object its own material back. */
  clear(): void {
    for (const object of this.painted.keys()) this.remove(object)
  }

  private visit(object: Object3D): void {
    if (isEffect(object)) return
    const drawable = object as Drawable
    // Sprites are labels and icons, not surfaces.
    if (drawable.material && object.type !== 'Sprite' && this.accepts(drawable)) {
      wearLayer(drawable, this.layer)
      this.painted.set(drawable, this.pass)
      this.met++
    }
    const { children } = object
    for (let i = 0; i < children.length; i++) this.visit(children[i])
  }

  private remove(object: Drawable): void {
    shedLayer(object, this.layer)
    this.painted.delete(object)
  }
}
