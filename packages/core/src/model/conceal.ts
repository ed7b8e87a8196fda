import type { Object3D } from 'three'

/** Why the renderer must skip a node; one bit each. */
export const HIDDEN = 1
export const BATCHED = 2

// Done through `layers`, because `visible` is the user's and would take the node's children with it.
const concealed = new WeakMap<Object3D, { reasons: number; mask: number }>()

export function setConcealed(node: Object3D, reason: number, on: boolean): void {
  const state = concealed.get(node) ?? { reasons: 0, mask: 0 }
  state.reasons = on ? state.reasons | reason : state.reasons & ~reason
  state.mask |= node.layers.mask
  node.layers.mask = state.reasons ? 0 : state.mask
  if (state.reasons) concealed.set(node, state)
  else concealed.delete(node)
}

/** The layers on which a batch draws the node; 0 if none does. */
export function batchedLayers(node: Object3D): number {
  const state = node.layers.mask === 0 && concealed.get(node)
  return state && state.reasons === BATCHED ? state.mask : 0
}

/** The layers that the node has when nothing conceals it. */
export function ownLayers(node: Object3D): number {
  return concealed.get(node)?.mask ?? node.layers.mask
}
