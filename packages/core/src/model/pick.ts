import {
  type BufferAttribute,
  type BufferGeometry,
  InstancedMesh,
  type InterleavedBufferAttribute,
  type Intersection,
  Mesh,
  type Object3D,
  type Raycaster,
  type SkinnedMesh,
  Sphere,
} from 'three'
import { MeshBVH } from 'three-mesh-bvh'

/** Triangles below which testing each is as quick as a tree. */
const MIN_TREE_TRIANGLES = 128
/** How near a ray must pass to a point or a line, as a share of that object's radius. */
const THIN_REACH = 0.02

const trees = new WeakMap<BufferGeometry, { tree: MeshBVH; stamp: unknown[] }>()
const sphere = /* @__PURE__ */ new Sphere()

/**
 * Raycasts an object and its descendants, but for those that are hidden or drawn by a batch.
 * A mesh's tree is built when a ray first comes near it,
 * and is kept beside the geometry: neither that nor three's prototypes are changed.
 */
export function pick(object: Object3D, raycaster: Raycaster, hits: Intersection[]): void {
  if (!object.visible) return
  if (object.layers.mask & raycaster.layers.mask && pickOne(object, raycaster, hits) === false) return
  for (const child of object.children) pick(child, raycaster, hits)
}

export function pickOne(object: Object3D, raycaster: Raycaster, hits: Intersection[]): unknown {
  const mesh = object as Mesh
  if ('isPoints' in object || 'isLine' in object) return pickThin(mesh, raycaster, hits)
  // Its sphere is that of the pose in which it was last measured.
  if ((object as SkinnedMesh).isSkinnedMesh) (object as SkinnedMesh).computeBoundingSphere()
  if (mesh.isMesh && needsTree(mesh.geometry)) {
    if (mesh.raycast === Mesh.prototype.raycast) return pickMesh(mesh, raycaster, hits)
    if (mesh.raycast === InstancedMesh.prototype.raycast)
      return pickInstances(mesh as InstancedMesh, raycaster, hits)
  }
  return object.raycast(raycaster, hits)
}

function needsTree({ index, attributes, morphAttributes }: BufferGeometry): boolean {
  return (index ?? attributes.position)?.count >= MIN_TREE_TRIANGLES * 3 && !morphAttributes.position
}

function worldSphere({ geometry, matrixWorld }: Mesh): Sphere {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  return sphere.copy(geometry.boundingSphere!).applyMatrix4(matrixWorld)
}

function pickMesh(mesh: Mesh, raycaster: Raycaster, hits: Intersection[]): void {
  if (raycaster.ray.intersectsSphere(worldSphere(mesh)))
    treeOf(mesh.geometry).raycastObject3D(mesh, raycaster, hits)
}

function pickInstances(mesh: InstancedMesh, raycaster: Raycaster, hits: Intersection[]): void {
  const one = new Mesh(mesh.geometry, mesh.material)
  for (let instanceId = 0; instanceId < mesh.count; instanceId++) {
    mesh.getMatrixAt(instanceId, one.matrixWorld)
    one.matrixWorld.premultiply(mesh.matrixWorld)
    const first = hits.length
    pickMesh(one, raycaster, hits)
    for (let i = first; i < hits.length; i++) Object.assign(hits[i], { object: mesh, instanceId })
  }
}

/** three's own reach is one world unit, which is all of a small model and nothing of a large one. */
function pickThin(object: Mesh, raycaster: Raycaster, hits: Intersection[]): void {
  const { params } = raycaster
  const reach = { threshold: worldSphere(object).radius * THIN_REACH }
  raycaster.params = { ...params, Line: reach, Points: reach }
  object.raycast(raycaster, hits)
  raycaster.params = params
}

export function treeOf(geometry: BufferGeometry): MeshBVH {
  const { index, drawRange } = geometry
  const position = geometry.attributes.position as BufferAttribute | InterleavedBufferAttribute
  const { version } = 'data' in position ? position.data : position
  const stamp = [position, version, index, index?.version, drawRange.start, drawRange.count]
  let entry = trees.get(geometry)
  if (!entry || entry.stamp.some((value, i) => value !== stamp[i])) {
    // An indirect tree leaves the order of the geometry's triangles alone.
    entry = { stamp, tree: new MeshBVH(geometry, { indirect: true, setBoundingBox: false, verbose: false }) }
    trees.set(geometry, entry)
  }
  return entry.tree
}
