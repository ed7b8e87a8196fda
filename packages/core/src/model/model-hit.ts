import type { Intersection, Object3D, Vector3 } from 'three'

/** A hit on a model. One that a layer has made its own has the mesh that was met as `node`. */
export type NodeHit = Intersection & { node?: Object3D }

/** What a model has to say about a place that was picked. */
export interface ModelHit {
  /** The nearest named node. */
  part?: string
  /** On the assembled model, in the model's own frame. */
  point: Vector3
  /** Where it was seen, in world coordinates. */
  worldPoint: Vector3
}
