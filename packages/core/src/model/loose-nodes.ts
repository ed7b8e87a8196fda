import { Object3D } from 'three'
import { isEffect } from '../base/roles.ts'
import { batchedLayers } from './conceal.ts'

/** Lists what a batched scene's batches do not draw, so that a frame or a ray need not walk through thousands of nodes to find it. */
export class LooseNodes {
  /** Rises when a node is added or removed anywhere in the scene. */
  structure = 0
  private found: Object3D[] | undefined

  constructor(private readonly scene: Object3D) {
    scene.traverse(this.listen)
  }

  /** The topmost objects that draw themselves. */
  get list(): readonly Object3D[] {
    if (!this.found) this.collect(this.scene, (this.found = []))
    return this.found
  }

  /** Call when a node has left its batch. */
  invalidate(): void {
    this.found = undefined
  }

  private collect({ children }: Object3D, found: Object3D[]): void {
    for (const child of children) {
      const isGroup = child.raycast === Object3D.prototype.raycast && !isEffect(child)
      if (isGroup || batchedLayers(child)) this.collect(child, found)
      else found.push(child)
    }
  }

  private readonly listen = (node: Object3D): void => {
    node.addEventListener('childadded', this.onChild)
    node.addEventListener('childremoved', this.onChild)
  }

  private readonly stopListening = (node: Object3D): void => {
    node.removeEventListener('childadded', this.onChild)
    node.removeEventListener('childremoved', this.onChild)
  }

  private readonly onChild = ({ type, child }: { type: string; child: Object3D }): void => {
    child.traverse(type === 'childadded' ? this.listen : this.stopListening)
    this.structure++
    this.invalidate()
  }
}
