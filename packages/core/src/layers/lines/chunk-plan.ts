import { BufferAttribute, InstancedBufferGeometry, Vector3 } from 'three'
import type { LineStore } from './line-store.ts'
import { LINE, Table } from './table.ts'

// Lines are drawn in chunks of a few segments, so that one draw can give each line as many as it needs.
const CHUNK_SEGMENTS = 4
export const CHUNKS_PER_INSTANCE = 256
/** How far a segment may stray from its arc, in device pixels. */
const TOLERANCE = 0.4
const MAX_ARC_SEGMENTS = 128
/** All arcs together get no more segments than this, unless each would have under one chunk. */
const SEGMENT_BUDGET = 8_000_000
/** The view may change by this share before the segments are counted again. */
const SLACK = 0.2

/** What decides a line's size on screen. */
export interface View {
  /** In the frame of the tables. */
  eye: Vector3
  /** Device pixels per unit of length: at a distance of 1, if there is perspective. */
  zoom: number
  hasPerspective: boolean
}

/** One instance's vertices, as (chunk, step along it, corner of the ring). Two sides make a ribbon. */
export function createChunkGeometry(sides: number): InstancedBufferGeometry {
  const rings = CHUNKS_PER_INSTANCE * (CHUNK_SEGMENTS + 1)
  const corners = new Uint8Array(rings * sides * 4)
  const indices: number[] = []
  for (let ring = 0; ring < rings; ring++) {
    const step = ring % (CHUNK_SEGMENTS + 1)
    for (let side = 0; side < sides; side++) {
      const here = ring * sides + side
      const beside = ring * sides + ((side + 1) % sides)
      corners[here * 4] = ring / (CHUNK_SEGMENTS + 1)
      corners[here * 4 + 1] = step
      corners[here * 4 + 2] = side
      if (step < CHUNK_SEGMENTS && (sides > 2 || side === 0))
        indices.push(here, beside, here + sides, beside, beside + sides, here + sides)
    }
  }
  const geometry = new InstancedBufferGeometry()
  geometry.setAttribute('corner', new BufferAttribute(corners, 4)).setIndex(indices)
  return geometry
}

/**
 * The list of chunks to draw, two words each. For an arc: its slot; then the first segment and, in the upper
 * half, how many it has. For a route: its slot and, from bit 28, the chunk's segments; then the first point.
 */
export class ChunkPlan {
  readonly table = new Table()
  count = 0
  /** Set it when anything but the view or the store's shapes calls for a new plan. */
  isStale = true
  private shapeVersion = -1
  private readonly eye = new Vector3()
  private zoom = NaN
  private nearest = 0

  /** @param onTop Slots to draw last, or -1. */
  update<Row>(store: LineStore<Row>, view: View, arcHeight: number, hasCaps: boolean, onTop: number[]): void {
    const isFresh =
      !this.isStale &&
      this.shapeVersion === store.shapeVersion &&
      view.zoom < this.zoom * (1 + SLACK) &&
      // A second pass at half the resolution can use the same plan.
      view.zoom > this.zoom * 0.4 &&
      view.eye.distanceTo(this.eye) <= this.nearest * SLACK
    if (isFresh) return
    this.isStale = false
    this.shapeVersion = store.shapeVersion
    this.eye.copy(view.eye)
    this.zoom = view.zoom
    this.nearest = Infinity
    this.count = 0
    const { order, count } = store
    const most = Math.min(MAX_ARC_SEGMENTS, SEGMENT_BUDGET / count)
    let drawnOnTop = 0
    for (let i = 0; i < count; i++) {
      const slot = order[i]
      if (slot === onTop[0]) drawnOnTop |= 1
      else if (slot === onTop[1]) drawnOnTop |= 2
      else this.addLine(store, slot, view, arcHeight, hasCaps, most)
    }
    if (drawnOnTop & 1) this.addLine(store, onTop[0], view, arcHeight, hasCaps, MAX_ARC_SEGMENTS)
    if (drawnOnTop & 2) this.addLine(store, onTop[1], view, arcHeight, hasCaps, MAX_ARC_SEGMENTS)
    this.table.touch(0, Infinity)
  }

  private addLine<Row>(
    { table, pool }: LineStore<Row>,
    slot: number,
    view: View,
    arcHeight: number,
    hasCaps: boolean,
    most: number,
  ): void {
    const route = pool.routes.size > 0 ? pool.routes.get(slot) : undefined
    if (route) {
      for (let done = 0; done < route.count - 1; done += CHUNK_SEGMENTS)
        this.addChunk(slot | (Math.min(CHUNK_SEGMENTS, route.count - 1 - done) << 28), route.first + done)
      return
    }
    // A parabola in n equal steps strays from its chords by its height over n².
    const pixels = this.spanOnScreen(table.floats, slot * LINE.words, view, arcHeight) * Math.abs(arcHeight)
    const needed = Math.min(most, Math.sqrt(pixels / TOLERANCE)) || 1
    const segments = Math.ceil((needed + (hasCaps ? 2 : 0)) / CHUNK_SEGMENTS) * CHUNK_SEGMENTS
    for (let done = 0; done < segments; done += CHUNK_SEGMENTS) this.addChunk(slot, done | (segments << 16))
  }

  /** In device pixels, if the whole arc were as near as its nearest part may be. */
  private spanOnScreen(floats: Float32Array, at: number, view: View, arcHeight: number): number {
    let spanSquared = 0
    let distanceSquared = 0
    for (let axis = 0; axis < 3; axis++) {
      const from = floats[at + LINE.from + axis]
      const to = floats[at + LINE.to + axis]
      spanSquared += (to - from) ** 2
      distanceSquared += ((from + to) / 2 - view.eye.getComponent(axis)) ** 2
    }
    const span = Math.sqrt(spanSquared)
    if (!view.hasPerspective) return span * view.zoom
    const reach = span * Math.max(0.5, Math.abs(arcHeight))
    const distance = Math.max(Math.sqrt(distanceSquared) - reach, span / 20)
    this.nearest = Math.min(this.nearest, distance)
    return (span * view.zoom) / distance
  }

  private addChunk(line: number, part: number): void {
    const { table } = this
    const at = this.count++ * 2
    if (at >= table.words.length) table.reserve(table.capacity + 64)
    table.words[at] = line
    table.words[at + 1] = part
  }
}
