import { Box3, Group, MathUtils, type Matrix4, LineBasicMaterial, type Mesh, type Object3D } from 'three'
import { isShown } from '../../base/is-shown.ts'
import { markAsEffect } from '../../base/roles.ts'
import { type Batch, GHOSTED, PAINTED } from '../batch.ts'
import type { PartCoat, PartSource, PartStates } from '../part-coat.ts'
import type { OwnPainter } from '../part-painter.ts'
import type { PartPoses } from '../part-poses.ts'
import type { SeeInside } from '../see-inside.ts'
import { instancesOf } from '../surfaces.ts'
import type { Creases } from './creases.ts'
import { EdgeSheet, creasesOfMembers, creasesOfShape, edgesOf, neighbourhoodsOf } from './edge-geometry.ts'
import { EdgeLines } from './edge-lines.ts'
import { type Ink, XrayCoat } from './xray-coat.ts'

/** The load of creases, for a model whose diagonal is 1, up to which they need no thinning. A cube has 5. */
const EASY_LOAD = 25
/** Lines are one pixel wide. In a picture that is higher than this, they are stronger to make up for it. */
const USUAL_HEIGHT = 450

/** The luminous edges of a model's ghosts: one draw for all batches, and one for each mesh that draws itself. */
export class XrayEdges extends Group {
  private readonly plain = new LineBasicMaterial({ toneMapped: false })
  private readonly sheets: { sheet: EdgeSheet; lines: EdgeLines[] }[] = []
  private readonly own = new Map<Mesh, { creases: Creases; lines: EdgeLines }>()
  private readonly gain = { value: 1 }
  /** In the frame of the batched scene. */
  private batchLoad = 0
  private isWeighed = false
  private gainByLoad = 1

  constructor(
    private readonly states: PartStates,
    private readonly inside: SeeInside,
    private readonly ink: Ink,
  ) {
    super()
    markAsEffect(this)
  }

  addBatches(batches: readonly Batch[], source: PartSource): void {
    const coat = this.coatFor(source)
    for (const { merged } of batches) for (const { load } of creasesOfMembers(merged)) this.batchLoad += load
    for (const group of neighbourhoodsOf(batches)) {
      const sheet = new EdgeSheet(group)
      const lines = sheet.geometries.map((geometry, isPainted) => {
        const { mesh } = group[0].meshes[GHOSTED | (isPainted * PAINTED)]
        return new EdgeLines(mesh, geometry, this.plain, coat)
      })
      this.add(...lines)
      this.sheets.push({ sheet, lines })
    }
  }

  /**
   * Call before each render, with what the meshes that draw themselves wear.
   * @param height Of the picture, in device pixels.
   */
  follow(
    worn: OwnPainter['worn'],
    scene: Object3D | undefined,
    poses: () => PartPoses,
    height: number,
  ): void {
    for (const { sheet, lines } of this.sheets) {
      sheet.arrange()
      for (const each of lines) {
        each.visible = each.geometry.drawRange.count > 0 && scene!.visible
        each.follow(this.inside)
      }
    }
    this.own.forEach(({ creases, lines }, mesh) => {
      if (worn.has(mesh) && mesh.geometry.attributes.position && creases === creasesOfShape(mesh.geometry))
        return
      lines.dispose()
      this.own.delete(mesh)
    })
    worn.forEach((coat, object) => this.followOwn(object as Mesh, coat))
    if (!this.isWeighed) this.weigh(poses(), scene)
    this.gain.value = this.gainByLoad * Math.max(1, height / USUAL_HEIGHT)
  }

  override dispose(): void {
    for (const lines of this.children.slice()) (lines as EdgeLines).dispose()
    this.plain.dispose()
    this.removeFromParent()
  }

  private coatFor(source: PartSource): XrayCoat {
    const coat = new XrayCoat(this.states, source, this.ink, 'edge')
    coat.uniforms.$gain = this.gain
    return coat
  }

  /** Makes the edges of a crowded model fainter, and those of a sparse one stronger. */
  private weigh({ own, matrices, table }: PartPoses, scene: Object3D | undefined): void {
    this.isWeighed = true
    const { min, max } = own.reduce((all, box) => all.union(box), new Box3())
    const scaled = (load: number, matrix: Matrix4): number =>
      load * (matrix.getMaxScaleOnAxis() / min.distanceTo(max)) ** 1.5
    let load = scene ? scaled(this.batchLoad, scene.matrix) : 0
    for (const mesh of this.own.keys())
      for (const { geometry, matrix } of instancesOf(mesh, matrices[table.indexOf(mesh)]))
        load += scaled(creasesOfShape(geometry).load, matrix)
    this.gainByLoad = MathUtils.clamp(Math.sqrt(EASY_LOAD / load) || 1, 0.35, 2)
  }

  private followOwn(mesh: Mesh, { pass, source }: PartCoat): void {
    const { geometry } = mesh
    if (!mesh.isMesh || !geometry.attributes.position) return
    // These place their vertices in ways that lines cannot borrow.
    if ('isBatchedMesh' in mesh || 'isInstancedBufferGeometry' in geometry) return
    const isDrawn =
      pass === 'ghost' && isShown(mesh) && (Array.isArray(mesh.material) || mesh.material.visible)
    if (isDrawn && !this.own.has(mesh)) {
      const lines = new EdgeLines(mesh, edgesOf(geometry), this.plain, this.coatFor(source))
      this.isWeighed = false
      this.add(lines)
      this.own.set(mesh, { creases: creasesOfShape(geometry), lines })
    }
    const lines = this.own.get(mesh)?.lines
    if (!lines) return
    lines.visible = isDrawn && lines.geometry.index!.count > 0
    if (lines.visible) lines.follow(this.inside)
  }
}
