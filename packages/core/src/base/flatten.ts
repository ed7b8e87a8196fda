import type { Object3D, Scene } from 'three'
import { assignForNow } from './assign-for-now.ts'

const NO_CHILDREN: Object3D[] = []

/**
 * Makes these objects all that a scene holds, each with the world matrix that it has. The scene itself stands in,
 * because three keeps lights and programs by scene. Returns the function that puts the tree back, which may be called twice.
 */
export function flatten(scene: Scene, members: Object3D[]): () => void {
  const families = members.map(({ children }) => children)
  for (const member of members) member.children = NO_CHILDREN
  const undo = assignForNow(scene, { children: members, matrixWorldAutoUpdate: false })
  return () => {
    undo()
    members.forEach((member, index) => (member.children = families[index]))
  }
}
