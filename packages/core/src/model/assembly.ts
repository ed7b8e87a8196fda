import {
  BackSide,
  type Box3,
  type Intersection,
  Object3D,
  type Raycaster,
  Vector2,
  Vector3,
  Vector4,
} from 'three'
import { Extent } from '../base/bounds.ts'
import { cornersOf } from '../base/boxes.ts'
import type { Coat } from '../base/material/coat.ts'
import type { ChildrenOf } from '../base/material/painter.ts'
import { sameContent } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import type { ReportIssues } from '../data/issues.ts'
import type { Rgba } from '../scale/parse-color.ts'
import { type AssemblyOptions, readAssemblyOptions } from './assembly-options.ts'
import { outwardOffsets, stackedOffsets } from './explode.ts'
import { ModelContent } from './model-content.ts'
import type { ModelHit, NodeHit } from './model-hit.ts'
import type { PartStates } from './part-coat.ts'
import { PartLooks, type Stylist } from './part-looks.ts'
import { PartMotion } from './part-motion.ts'
import { PartPicture } from './part-picture.ts'
import { PartPlaces } from './part-places.ts'
import { PartShadows } from './part-shadows.ts'
import { type PartTable, markAsStandIn, nearestNamedPart, partName } from './part-table.ts'
import { pick } from './pick.ts'
import { GHOST_OPACITY, SeeInside } from './see-inside.ts'

/** With more nodes than this, an exploded model is framed by its one box. */
const MAX_FRAMED_NODES = 10_000
/** Of an x-ray's faces. */
const XRAY_OPACITY = 0.045

const pictureSize = /* @__PURE__ */ new Vector2()

/** All of a model but its heat: loading, hiding, ghosts, cuts, moves, colours and picking. */
export class Assembly {
  /** Fires before each frame and after new options, when parts may have come, gone, moved or been hidden. */
  readonly changed = new Signal()
  readonly content: ModelContent
  states!: PartStates
  places!: PartPlaces
  /** Rises when other parts are hidden, or the cut has changed. */
  choiceVersion = 0
  /** True while it looks for hits, so that the layers inside it do not ask it again. */
  isPicking = false
  private readonly inside: SeeInside
  private readonly shadows: PartShadows
  private readonly stylists = new Set<Stylist>()
  private readonly ghostOpacity = { value: GHOST_OPACITY }
  private readonly ink = { value: new Vector4() }
  /** The room that exploded parts will take, so that a viewer keeps them in its frame. */
  private readonly room = new Extent()
  private picture!: PartPicture
  private settings = readAssemblyOptions({})
  private outward: { offsets: Float64Array; version: number } | undefined
  /** The ghosts for which the batches were last arranged. */
  private arranged: Uint8Array | undefined
  /** 1 for each node that a layer's colour covers wholly. Kept up only for an x-ray, in which those stay solid. */
  private colored = new Uint8Array()
  private isRestyled = true
  private isDue = false

  /**
   * @param heat The coat for the painted parts.
   * @param onParts Called with the parts' bounds, in the owner's frame, when parts have come or gone.
   */
  constructor(
    readonly owner: Object3D & { requestFrame(): void },
    private readonly report: ReportIssues,
    readonly heat?: Coat,
    onParts: (bounds: Box3, parts: PartTable) => void = () => {},
  ) {
    const drawnUnder: ChildrenOf = (object) => this.content.drawnUnder(object)
    this.inside = new SeeInside(owner, drawnUnder)
    this.shadows = new PartShadows(owner, this.inside, drawnUnder)
    this.content = new ModelContent(owner, heat, {
      cut: this.inside.cut,
      isGhost: (node) => this.isGhost(node),
      onParts,
      onLeave: () => {
        this.inside.update()
        this.isDue = true
      },
      onChoice: () => {
        this.choiceVersion++
        if (this.content.parts === this.states.table) return
        this.takeTable()
        this.aim()
        this.changed.emit()
      },
    })
    this.takeTable()
    markAsStandIn(this.room)
    this.room.outline = () => this.restingPoints()
    owner.add(this.room)
    // The renderer calls this last of all, so the order in which a model and its layers are updated does not matter.
    owner.updateMatrixWorld = (force) => this.prepareFrame(force)
  }

  /** Undefined with no `xray`. */
  get xrayColor(): Rgba | undefined {
    return this.settings.ink
  }

  setOptions(options: AssemblyOptions): void {
    const [before, settings] = [this.settings, readAssemblyOptions(options, Boolean(this.heat))]
    const { ghost, cutaway, isolate, ink } = settings
    // Beside `isolate` or `xray`, `ghost` only says how faint the rest is.
    const isRecut = this.inside.setOptions({ ghost: isolate || ink ? false : ghost, cutaway })
    if (isRecut) this.choiceVersion++
    if (isolate || ink)
      this.ghostOpacity.value = typeof ghost === 'number' ? ghost : ink ? XRAY_OPACITY : GHOST_OPACITY
    if (ink) this.ink.value.fromArray(ink)
    this.settings = settings
    this.places.invalidate()
    this.content.setOptions({ ...options, onDataIssue: (issues) => this.report('parts', issues) })
    this.aim()
    if (isRecut || !sameContent([settings.capColor, ghost, ink], [before.capColor, before.ghost, before.ink]))
      this.owner.requestFrame()
    this.isDue = true
    this.changed.emit()
  }

  update(time: number, still: boolean): void {
    this.inside.update()
    this.content.update()
    // Before the motion, so that a part which is coloured from the start never shows as a ghost.
    if (this.places.showsGhosts) this.composeLooks()
    const { motion } = this.states
    motion.advance(time, still ? 0 : this.settings.transition)
    if (motion.isEasing) this.owner.requestFrame()
    this.places.invalidate()
    this.isDue = true
    this.changed.emit()
  }

  dispose(): void {
    this.settings = readAssemblyOptions({})
    this.inside.dispose()
    this.content.dispose()
    this.shadows.update(false)
    this.isDue = false
  }

  /** Returns the function that removes it. */
  addStylist(stylist: Stylist): () => void {
    this.stylists.add(stylist)
    return () => {
      this.stylists.delete(stylist)
      this.restyle()
      this.owner.requestFrame()
    }
  }

  /** Has the stylists asked again before the next render. */
  restyle(): void {
    this.isRestyled = this.isDue = true
  }

  /** The hits that can be seen, in no order. A ghost gives way to anything solid along the ray. */
  pick(raycaster: Raycaster): Intersection[] {
    const { owner, picture } = this
    const found: Intersection[] = []
    if (!owner.visible) return found
    picture.takeApart()
    this.isPicking = true
    try {
      for (const child of owner.children) {
        if (child === this.content.batched?.scene) picture.pickBatched(raycaster, found)
        else pick(child, raycaster, found)
      }
    } finally {
      this.isPicking = false
    }
    const hits = this.inside.visibleHits(found, (hit) => this.assembledPoint(hit))
    picture.pickCaps(raycaster, hits)
    const solid = hits.filter(({ object }) => !this.isGhost(object))
    return solid.length > 0 ? solid : hits
  }

  describeHit(hit: NodeHit): ModelHit {
    const part = nearestNamedPart(hit.node ?? hit.object, this.owner)
    return { part: part && partName(part), point: this.assembledPoint(hit), worldPoint: hit.point }
  }

  /** Whether a layer's colour covers the mesh that was hit. */
  isColored({ node, object }: Partial<NodeHit>): boolean {
    const { table, looks } = this.states
    return this.stylists.size > 0 && looks.colors[table.indexOf((node ?? object)!)] >>> 24 > 0
  }

  /** Whether a mesh is drawn as a ghost, by `ghost`, `isolate` or `xray`. */
  isSeeThrough(node: Object3D): boolean {
    return Boolean(this.inside.materialOverrides) || this.isGhost(node)
  }

  private assembledPoint({ node, object, point }: NodeHit): Vector3 {
    const { table, motion } = this.states
    const local = this.owner.worldToLocal(point.clone())
    return motion.isApart ? local.sub(motion.offsetOf(table.indexOf(node ?? object), new Vector3())) : local
  }

  private isGhost(node: Object3D): boolean {
    const { table, motion } = this.states
    return motion.hasGhosts && motion.ghosts[table.indexOf(node)] === 1
  }

  private takeTable(): void {
    const { owner, content, inside, ghostOpacity } = this
    const table = content.parts
    this.picture?.dispose()
    const motion = new PartMotion(table.nodes.length)
    this.states = { owner, table, motion, looks: new PartLooks(table.ends), ghostOpacity }
    this.places = new PartPlaces(this.states, content.selection, inside.cut)
    this.picture = new PartPicture(this.states, inside, content.batched, !content.source.wanted)
    this.room.boundingBox.makeEmpty()
    this.outward = undefined
    this.colored = new Uint8Array(table.nodes.length)
    this.arranged = motion.ghosts
    this.restyle()
  }

  /** Tells the parts where to go and which are to be ghosts. */
  private aim(): void {
    const { explode, isolate, ink } = this.settings
    const { table, motion } = this.states
    const unknown = new Set<string>()
    const selected = isolate ? table.select(isolate, unknown) : undefined
    // With no match, nothing would be left to see.
    const isolated = selected?.includes(1) ? selected : undefined
    const showsGhosts = Boolean(ink && !isolated)
    if (showsGhosts !== this.places.showsGhosts) {
      this.places.showsGhosts = showsGhosts
      this.choiceVersion++
      this.restyle()
    }
    const solid = showsGhosts ? this.colored : isolated
    const isOutward = typeof explode === 'number'
    const offsets = !explode
      ? undefined
      : isOutward
        ? this.outwardOffsets()
        : stackedOffsets(table, explode, unknown)
    if (motion.aim(offsets, isOutward ? explode : 1, solid)) this.owner.requestFrame()
    const room = this.room.boundingBox.makeEmpty()
    if (offsets) this.places.eachRestingBox(this.content.strays, (box) => room.union(box))
    this.report('moved parts', unknown.size > 0 && table.hasArrived ? table.unknownNameIssues(unknown) : [])
  }

  private composeLooks(): void {
    if (!this.isRestyled) return
    this.isRestyled = false
    const { colored } = this
    const { looks } = this.states
    looks.compose(this.stylists)
    if (!this.places.showsGhosts) return
    let differs = false
    for (let i = 0; i < colored.length; i++) {
      const isCovered = Number(looks.colors[i] >>> 24 === 255)
      differs ||= isCovered !== colored[i]
      colored[i] = isCovered
    }
    if (differs) this.aim()
  }

  private restingPoints(): Vector3[] {
    const points: Vector3[] = []
    if (this.room.boundingBox.isEmpty() || this.states.table.nodes.length > MAX_FRAMED_NODES) return points
    this.places.eachRestingBox(this.content.strays, (box) => points.push(...cornersOf(box)))
    return points
  }

  private outwardOffsets(): Float64Array {
    const { poses } = this.places
    if (this.outward?.version !== poses.version)
      this.outward = { offsets: outwardOffsets(poses, this.content.strays), version: poses.version }
    return this.outward.offsets
  }

  private prepareFrame(force: boolean | undefined): void {
    const { picture, places, inside, content, stylists, settings } = this
    const { motion } = this.states
    picture.assemble()
    Object3D.prototype.updateMatrixWorld.call(this.owner, force)
    if (this.isDue) {
      this.composeLooks()
      this.isDue = false
      if (this.arranged !== motion.ghosts) content.batched?.arrange()
      this.arranged = motion.ghosts
      const isCut = !inside.cut.isEmpty()
      const isMoved = motion.isApart || motion.hasGhosts
      picture.draw({
        // `explode={0}` compiles the shaders before a slider is first moved.
        isStyled: isMoved || stylists.size > 0 || settings.explode != null,
        capColor: isCut && !inside.materialOverrides && content.side !== BackSide ? settings.cap : undefined,
        ink: settings.ink && this.ink,
        height: (settings.ink && settings.renderer?.getDrawingBufferSize(pictureSize).y) ?? 0,
        poses: () => places.poses,
        isSolid: (index) => places.isSolid(index),
      })
      this.shadows.update(isCut || isMoved)
    }
    picture.takeApart()
  }
}
