import { Box3, Vector3 } from 'three'
import { checkLimit } from '../../base/options.ts'
import type { AirGrid } from './air-grid.ts'
import type { Falloff } from './falloff.ts'
import { type PicturedRoom, WallPicture } from './wall-picture.ts'
import { type PlacedSensor, WallWeights, at } from './wall-weights.ts'

/** Around a zone: one cell for the step in front of a surface, and one for the rest of that cube. */
const MARGIN_CELLS = 2
/** Twice the most of the grid itself, which leaves room for zones and for the air around them. */
const MAX_ROOM_CELLS = 4_000_000

/** A sensor's place is in the cells of the whole grid. */
export interface WallSensor extends PlacedSensor {
  region: number
  id: string
}

/** The part of the grid in which one region's sensors spread. */
interface Room {
  /** Its first and last node, in the whole grid. */
  nodes: Box3
  grid: AirGrid
  weights: WallWeights
}

/** Works towards a picture of the latest sensors, on one grid, and keeps what it has traced for the next one. */
export class WallPlan {
  private readonly rooms = new Map<number, Room>()
  private wanted: readonly WallSensor[] = []
  private boxes = new Map<number, Box3>()

  /** @param zoneBoxes Around each zone from region 1 on, in the frame of the points. */
  constructor(
    readonly grid: AirGrid,
    readonly falloff: Falloff,
    private readonly zoneBoxes: readonly Box3[],
  ) {}

  /** A run that is under way ends its picture first, so that a sensor that keeps moving still gets new ones. */
  aimAt(sensors: readonly WallSensor[]): void {
    const boxes = new Map<number, Box3>()
    for (const { region, place } of sensors) {
      if (!boxes.has(region)) boxes.set(region, this.cellsOf(region))
      boxes.get(region)!.expandByPoint(place)
    }
    const last = this.grid.counts.clone().subScalar(1)
    const first = new Vector3()
    let cells = 0
    for (const box of boxes.values()) {
      box.min.clamp(first, last).floor().subScalar(MARGIN_CELLS).max(first)
      box.max.clamp(first, last).ceil().addScalar(MARGIN_CELLS).min(last)
      const { x, y, z } = box.getSize(new Vector3()).addScalar(1)
      cells += x * y * z
    }
    checkLimit('cells of `wallCellSize` in all `zones` together', cells, MAX_ROOM_CELLS)
    this.wanted = sensors
    this.boxes = boxes
  }

  /** Yields its progress, 0..1, every few milliseconds, and ends when a picture shows the latest sensors. */
  *run(onPicture: (picture: WallPicture) => void): Generator<number> {
    for (let shown: unknown; shown !== this.wanted;) {
      const { wanted, boxes } = this
      const byRegion = new Map(Array.from(boxes.keys(), (region) => [region, [] as WallSensor[]]))
      for (const sensor of wanted) byRegion.get(sensor.region)!.push(sensor)
      for (const region of this.rooms.keys()) if (!boxes.has(region)) this.rooms.delete(region)

      const pictured: PicturedRoom[] = []
      let done = 0
      for (const [region, sensors] of byRegion) {
        const { nodes, grid, weights } = this.roomFor(region, boxes.get(region)!)
        const placed = sensors.map(({ key, place }) => ({ key, place: place.clone().sub(nodes.min) }))
        for (const share of weights.update(placed))
          yield (done + share * sensors.length) / (wanted.length * 1.02)
        done += sensors.length
        pictured.push({ region, grid, firstNode: nodes.min, ...weights.result! })
      }
      const picture = new WallPicture(this.grid, this.falloff, pictured, this.zoneBoxes.length + 1, wanted)
      yield* at(0.99, picture.listTips())
      onPicture(picture)
      shown = wanted
    }
  }

  private cellsOf(region: number): Box3 {
    const { corner, cell, counts } = this.grid
    if (region === 0) return new Box3(new Vector3(), counts.clone())
    const box = this.zoneBoxes[region - 1].clone()
    for (const end of [box.min, box.max]) end.sub(corner).divide(cell)
    return box
  }

  private roomFor(region: number, nodes: Box3): Room {
    if (!this.rooms.get(region)?.nodes.equals(nodes)) {
      const grid = region === 0 ? this.grid : this.grid.crop(nodes)
      this.rooms.set(region, { nodes, grid, weights: new WallWeights(grid, this.falloff) })
    }
    return this.rooms.get(region)!
  }
}
