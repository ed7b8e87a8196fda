import { Box3, type Color, type Intersection, type Mesh, type Raycaster, Vector3 } from 'three'
import type { BatchedScene } from './batched-scene.ts'
import { Caps } from './caps.ts'
import { Outline } from './outline.ts'
import type { PartStates } from './part-coat.ts'
import { OwnPainter, SharedPainter } from './part-painter.ts'
import type { PartPoses } from './part-poses.ts'
import { PartShift } from './part-shift.ts'
import type { SeeInside } from './see-inside.ts'
import type { Ink } from './xray/xray-coat.ts'
import { XrayEdges } from './xray/xray-edges.ts'

/** What a picture asks of its model in each frame. */
export interface PictureWishes {
  /** Whether the parts wear coats. Without them a model costs what it would with none of this. */
  isStyled: boolean
  /** Undefined for no caps. */
  capColor: Color | undefined
  /** Undefined for plain ghosts. */
  ink: Ink | undefined
  /** Of an x-ray's picture, in device pixels; 0 if it is not known. */
  height: number
  poses(): PartPoses
  isSolid(index: number): boolean
}

const moved = /* @__PURE__ */ new Box3()
const offset = /* @__PURE__ */ new Vector3()

/** All that draws the state of one table of parts: coats, moved matrices, edges, caps and outlines. Each is made when it is first needed. */
export class PartPicture {
  private shared: SharedPainter | undefined
  private own: OwnPainter | undefined
  private shift: PartShift | undefined
  private caps: Caps | undefined
  private outline: Outline | undefined
  private edges: XrayEdges | undefined
  private ink: Ink | undefined

  /** @param hasGuests Whether effects may be children of the parts. */
  constructor(
    private readonly states: PartStates,
    private readonly inside: SeeInside,
    private readonly batched: BatchedScene | undefined,
    private readonly hasGuests: boolean,
  ) {}

  /** Puts the nodes' world matrices back in their assembled places. */
  assemble(): void {
    this.shift?.undo()
  }

  takeApart(): void {
    const { owner, table, motion } = this.states
    if (motion.isApart) (this.shift ??= new PartShift(owner, table.nodes, motion, this.hasGuests)).apply()
  }

  /** Call before a render, when the world matrices are up to date. */
  draw(wishes: PictureWishes): void {
    if (wishes.ink !== this.ink) this.undress()
    this.ink = wishes.ink
    if (wishes.isStyled) {
      this.sharedPainter()?.paint()
      this.own ??= new OwnPainter(this.states, this.ink)
      this.own.paint(this.batched?.loose.list)
      if (this.ink) this.drawEdges(wishes, this.ink, this.own)
    } else this.undress()
    this.drawCaps(wishes)
    this.drawOutline(wishes)
  }

  /** Raycasts the parts that batches draw, and the rest of their scene. */
  pickBatched(raycaster: Raycaster, hits: Intersection[]): void {
    const { motion } = this.states
    const indexes = motion.isApart && this.sharedPainter()?.source.indexes
    this.batched?.pick(
      raycaster,
      hits,
      indexes ? (slot, target) => motion.offsetOf(indexes[slot], target) : undefined,
    )
  }

  pickCaps(raycaster: Raycaster, hits: Intersection[]): void {
    this.caps?.pick(raycaster, hits)
  }

  dispose(): void {
    this.assemble()
    this.undress()
    this.caps?.dispose()
  }

  private sharedPainter(): SharedPainter | undefined {
    const { batched } = this
    if (!batched || this.shared) return this.shared
    const meshes = batched.batches.flatMap((batch) => batch.meshes)
    return (this.shared = new SharedPainter(this.states, batched.nodes, meshes, batched.scene, this.ink))
  }

  private undress(): void {
    this.edges?.dispose()
    this.outline?.dispose()
    this.shared?.dispose()
    this.own?.dispose()
    this.edges = this.outline = this.shared = this.own = undefined
  }

  private drawEdges({ poses, height }: PictureWishes, ink: Ink, own: OwnPainter): void {
    const { states, batched, shared } = this
    if (!this.edges) {
      states.owner.add((this.edges = new XrayEdges(states, this.inside, ink)))
      if (batched && shared) this.edges.addBatches(batched.batches, shared.source)
    }
    this.edges.follow(own.worn, batched?.scene, poses, height)
  }

  private drawCaps({ capColor, poses, isSolid }: PictureWishes): void {
    if (!capColor) {
      this.caps?.dispose()
      this.caps = undefined
      return
    }
    if (!this.caps) this.states.owner.add((this.caps = new Caps(this.states)))
    this.caps.plain.color.copy(capColor)
    this.caps.follow(this.inside.cut, poses(), isSolid)
    this.caps.painter.paint()
  }

  private drawOutline({ poses }: PictureWishes): void {
    const { owner, table, looks, motion } = this.states
    if (looks.outlined.length === 0) return this.outline?.follow([])
    if (!this.outline) {
      owner.add((this.outline = new Outline(this.inside)))
      this.outline.updateMatrixWorld(true)
    }
    this.outline.follow([this.shared?.worn, this.own?.worn, this.caps?.painter.worn])
    const bounds = this.outline.bounds.makeEmpty()
    const { own } = poses()
    for (const first of looks.outlined) {
      for (let i = first; i < table.ends[first]; i++) {
        const node = table.nodes[i] as Mesh
        // Its box is that of one pose.
        if ('isSkinnedMesh' in node) return void bounds.makeEmpty()
        bounds.union(moved.copy(own[i]).translate(motion.offsetOf(i, offset)))
      }
    }
  }
}
