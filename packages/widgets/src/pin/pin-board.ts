import type { ReactNode } from 'react'
import { type Camera, Vector3 } from 'three'
import { sameNumbers } from '#core/base/options.ts'
import { Signal } from '#core/base/signal.ts'
import { isOrthographic } from '../camera/framing.ts'
import type { Catalog, Spot } from '../camera/locate.ts'
import { Solids } from '../camera/solids.ts'
import { type Rect, type XY, layOutCards } from './card-layout.ts'

/** Rays cost far more than placing a card, so they are cast no more often than this. Milliseconds. */
const COVER_CHECK_MS = 150
const COVERED_OPACITY = 0.4
/** A leader ends this far inside its card, so that it leaves no gap at a round corner. CSS pixels. */
const CORNER_INSET = 3
/** The length of a line's element, which is then scaled. A short one would magnify its rounding. CSS pixels. */
export const LINE_LENGTH = 100

/** What a board needs to know of the scene under it. */
export interface PinScene extends Catalog {
  camera: Camera
  /** While it is, a name that is not found may yet come. */
  isLoading: boolean
}

export interface PinElements {
  card: HTMLElement
  /** Holds the dot and the line, and stands at the anchor. */
  leader: HTMLElement
  line: HTMLElement
}

/** One pin, as its component and its DOM know it. */
export interface PinEntry {
  readonly key: string
  content?: ReactNode
  fades?: boolean
  find?: (scene: PinScene) => Spot | undefined
  elements?: PinElements
  lastOffset?: XY
  isCovered?: boolean
}

interface Sighting {
  pin: PinEntry
  spot: Spot
  anchor: XY
}

const rectOf = (element: HTMLElement): Rect => ({
  x: element.offsetLeft,
  y: element.offsetTop,
  width: element.offsetWidth,
  height: element.offsetHeight,
})

/** Where a spot is in the panel. Undefined if it is outside the picture. */
function anchorOf({ position }: Spot, camera: Camera, panel: XY): XY | undefined {
  const isAhead = position.clone().applyMatrix4(camera.matrixWorldInverse).z < 0
  const { x, y } = position.clone().project(camera)
  if (!(isAhead && Math.abs(x) <= 1 && Math.abs(y) <= 1)) return undefined
  return { x: ((1 + x) / 2) * panel.x, y: ((1 - y) / 2) * panel.y }
}

/** Where the line of sight to a point begins. An orthographic camera's are all parallel. */
function eyeFor(point: Vector3, camera: Camera): Vector3 {
  const eye = isOrthographic(camera)
    ? point.clone().applyMatrix4(camera.matrixWorldInverse).setZ(0)
    : new Vector3()
  return eye.applyMatrix4(camera.matrixWorld)
}

/** It changes nothing that would make the browser lay the page out again. */
function draw({ elements, isCovered }: PinEntry, anchor?: XY, place?: Rect): void {
  const { card, leader, line } = elements!
  // Empty, so that a hidden ancestor hides them too.
  leader.style.visibility = anchor ? '' : 'hidden'
  card.style.visibility = line.style.visibility = place ? '' : 'hidden'
  if (!anchor) return
  const isFaded = isCovered && !card.matches(':hover, :has(:focus-visible)')
  card.style.opacity = leader.style.opacity = String(isFaded ? COVERED_OPACITY : 1)
  leader.style.translate = `${anchor.x.toFixed(1)}px ${anchor.y.toFixed(1)}px`
  if (!place) return
  card.style.translate = `${place.x}px ${place.y}px`
  const reach = (from: number, start: number, size: number): number =>
    Math.max(start + CORNER_INSET, Math.min(from, start + size - CORNER_INSET)) - from
  const [x, y] = [reach(anchor.x, place.x, place.width), reach(anchor.y, place.y, place.height)]
  line.style.transform = `rotate(${Math.atan2(y, x).toFixed(3)}rad) scaleX(${(Math.hypot(x, y) / LINE_LENGTH).toFixed(3)})`
}

/** The pins of one picture. It moves their DOM itself, with no React render, and asks for no frame. */
export class PinBoard {
  /** In the order of mounting. */
  readonly pins = new Set<PinEntry>()
  /** Fires when pins come, go or have new content. */
  readonly changed = new Signal()
  /** The element that holds all pins. */
  layer: HTMLElement | null = null
  private isDue = false
  /** The last layout, with the numbers that it was made from. */
  private last: { inputs: number[]; places: (Rect | undefined)[] } = { inputs: [], places: [] }
  private coverTimer: number | undefined
  private isCoverStale = false

  /** @param readScene Undefined while there is no picture. */
  constructor(private readonly readScene: () => PinScene | undefined) {}

  /** Lays the pins out once the running frame or commit is over, so before the browser paints it. */
  readonly refresh = (): void => {
    if (this.isDue) return
    this.isDue = true
    queueMicrotask(() => {
      this.isDue = false
      if (this.layer) this.arrange(this.layer)
    })
  }

  private arrange(layer: HTMLElement): void {
    const scene = this.readScene()
    const panel = { x: layer.clientWidth, y: layer.clientHeight }
    const pins = [...this.pins].filter(({ elements }) => elements)
    const sightings = pins.flatMap((pin): Sighting[] => {
      const spot = scene && pin.find?.(scene)
      const anchor = spot && !spot.isHidden && anchorOf(spot, scene.camera, panel)
      return anchor ? [{ pin, spot, anchor }] : []
    })
    if (scene) this.checkCover(sightings, scene)

    // All reads come before all writes, so the browser lays out nothing in between.
    const carded = sightings
      .map(({ pin, anchor }) => ({ ...rectOf(pin.elements!.card), pin, anchor, lastOffset: pin.lastOffset }))
      .filter(({ width }) => width > 0)
    const overlays = layer.parentElement!.querySelectorAll<HTMLElement>('[data-twinglow-slot] > *')
    const taken = Array.from(overlays, rectOf).filter(({ height }) => height > 0)
    const inputs = [
      [panel.x, panel.y, carded.length],
      ...carded.map(({ anchor, width, height }) => [anchor.x, anchor.y, width, height]),
      ...taken.map(({ x, y, width, height }) => [x, y, width, height]),
    ].flat()
    // Most frames of a dashboard move no pin.
    if (!sameNumbers(inputs, this.last.inputs))
      this.last = { inputs, places: layOutCards(carded, taken, panel) }
    const places = new Map(this.last.places.map((place, i) => [carded[i].pin, place]))
    const anchors = new Map(sightings.map(({ pin, anchor }) => [pin, anchor]))
    for (const pin of pins) {
      const [anchor, place] = [anchors.get(pin), places.get(pin)]
      pin.lastOffset = anchor && place && { x: place.x - anchor.x, y: place.y - anchor.y }
      draw(pin, anchor, place)
    }
  }

  private checkCover(sightings: Sighting[], { scene, camera }: PinScene): void {
    this.isCoverStale = this.coverTimer !== undefined
    if (this.isCoverStale || sightings.length === 0) return
    const solids = new Solids(scene, camera)
    for (const { pin, spot } of sightings)
      pin.isCovered = pin.fades && solids.conceals(spot, (point) => eyeFor(point, camera))
    this.coverTimer = window.setTimeout(() => {
      this.coverTimer = undefined
      if (this.isCoverStale) this.refresh()
    }, COVER_CHECK_MS)
  }
}
