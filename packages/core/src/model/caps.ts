import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  type Intersection,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Raycaster,
  Vector3,
} from 'three'
import { baseMaterial } from '../base/material/coat-stacks.ts'
import { markAsEffect } from '../base/roles.ts'
import { PART_ATTRIBUTE } from './merge-parts.ts'
import type { PartStates } from './part-coat.ts'
import { SharedPainter } from './part-painter.ts'
import type { PartPoses } from './part-poses.ts'
import { sectionOf } from './section.ts'
import { instancesOf } from './surfaces.ts'

/** The cut faces of one node, in the owner's frame. */
interface Cap {
  index: number
  corners: Vector3[]
  /** Of the node's pose when it was cut. */
  stamp: number
}

/** Closes what a cutaway opens, with one mesh for all parts. */
export class Caps extends Mesh<BufferGeometry, MeshBasicMaterial> {
  /** It gives way to a slice in the plane of the cut. */
  readonly plain = new MeshBasicMaterial({
    side: DoubleSide,
    toneMapped: false,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 2,
  })
  readonly painter: SharedPainter
  private readonly cut = new Box3()
  private readonly known = new Map<number, Cap>()
  private readonly slots: number[] = []
  private shown: Cap[] = []

  constructor(private readonly states: PartStates) {
    super()
    this.material = this.plain
    this.visible = false
    markAsEffect(this)
    const shared = { mesh: this, slots: this.slots, isGhost: false }
    this.painter = new SharedPainter(states, states.table.nodes, [shared])
  }

  /** Cuts again those nodes that have moved, or all if the cut has. */
  follow(cut: Box3, poses: PartPoses, isSolid: (index: number) => boolean): void {
    if (!cut.equals(this.cut)) this.known.clear()
    this.cut.copy(cut)
    const caps: Cap[] = []
    poses.own.forEach((box, index) => {
      if (!box.intersectsBox(cut) || cut.containsBox(box) || !isSolid(index)) return
      const stamp = poses.stamps[index]
      if (this.known.get(index)?.stamp !== stamp)
        this.known.set(index, { index, stamp, corners: this.cutNode(index, poses.matrices[index]) })
      if (this.known.get(index)!.corners.length > 0) caps.push(this.known.get(index)!)
    })
    if (caps.length !== this.shown.length || caps.some((cap, i) => cap !== this.shown[i])) this.build(caps)
  }

  /** Adds hits whose `object` is the part that was cut. */
  pick({ ray, near, far }: Raycaster, hits: Intersection[]): void {
    const { owner, table, motion } = this.states
    const local = ray.clone().applyMatrix4(new Matrix4().copy(owner.matrixWorld).invert())
    const [moved, offset, point] = [local.clone(), new Vector3(), new Vector3()]
    for (const { index, corners } of this.shown) {
      moved.origin.subVectors(local.origin, motion.offsetOf(index, offset))
      for (let at = 0; at < corners.length; at += 3) {
        if (!moved.intersectTriangle(corners[at], corners[at + 1], corners[at + 2], false, point)) continue
        const distance = point.add(offset).applyMatrix4(owner.matrixWorld).distanceTo(ray.origin)
        if (distance >= near && distance <= far)
          hits.push({ distance, point: point.clone(), object: table.nodes[index] })
        break
      }
    }
  }

  override raycast(): void {}

  override dispose(): void {
    this.painter.dispose()
    this.geometry.dispose()
    this.plain.dispose()
    this.removeFromParent()
  }

  /** A shape that bones or morphs bend is known only to the GPU, and glass is meant to be seen through. */
  private cutNode(index: number, matrix: Matrix4): Vector3[] {
    const mesh = this.states.table.nodes[index] as Mesh
    if (!mesh.isMesh || 'isSkinnedMesh' in mesh || 'isBatchedMesh' in mesh || mesh.morphTargetInfluences)
      return []
    const materials = [mesh.material].flat()
    if (materials.every((worn) => !worn.visible || baseMaterial(worn).opacity < 1)) return []
    const isTwoSided = materials.some(({ side }) => side === DoubleSide)
    return instancesOf(mesh, matrix).flatMap((surface) => sectionOf(surface, this.cut, isTwoSided))
  }

  private build(caps: Cap[]): void {
    this.shown = caps
    this.visible = caps.length > 0
    this.slots.length = 0
    const count = caps.reduce((sum, { corners }) => sum + corners.length, 0)
    const positions = new BufferAttribute(new Float32Array(count * 3), 3)
    const slots = new BufferAttribute(new Float32Array(count), 1)
    // Measured from a point nearby, so that float32 stays exact far from the model's origin.
    const origin = this.position.copy(caps[0]?.corners[0] ?? this.position)
    let at = 0
    for (const { index, corners } of caps) {
      this.slots.push(index)
      for (const { x, y, z } of corners) {
        positions.setXYZ(at, x - origin.x, y - origin.y, z - origin.z)
        slots.setX(at++, index)
      }
    }
    this.geometry.dispose()
    this.geometry = new BufferGeometry()
      .setAttribute('position', positions)
      .setAttribute(PART_ATTRIBUTE, slots)
    this.updateMatrixWorld(true)
  }
}
