import { Box2, Box3, Vector2, Vector3 } from 'three'
import { optionError, sameContent } from '../../base/options.ts'
import { type Point, requirePoint } from '../../data/point.ts'
import { checkFileOptions } from '../../model/download.ts'
import { HeatObject } from '../heat-object.ts'
import type { HeatOptions } from '../options.ts'
import { Ground } from '../terrain/ground.ts'
import { Drawing, type DrawingOptions } from './drawing.ts'
import { Sheet, type SheetColors, readTones } from './sheet.ts'

/** A plan is flat and unlit, and has no surfaces that could be walls. */
type NotOnPaper = 'verticalScale' | 'shading' | 'walls' | 'wallCellSize' | 'onWallsProgress'

export interface FloorPlanOptions<Row = unknown>
  extends Omit<HeatOptions<Row>, NotOnPaper>, DrawingOptions, SheetColors {
  /**
   * Where the image's edges lie: `[minX, minZ, maxX, maxZ]`, or `[west, south, east, north]` inside `<Geo>`.
   * @default `[0, 0, width, height]`, so that a point is a pixel of the image, counted from its top left
   */
  bounds?: readonly number[]
}

/** A drawing that lies on the x–z plane, with heat under its lines. */
export class FloorPlan<Row = unknown> extends HeatObject<Row, FloorPlanOptions<Row>> {
  readonly drawing: Drawing = new Drawing(() => this.layOut())
  private readonly ground = new Ground()
  private readonly sheet = new Sheet(this.field)
  private options: FloorPlanOptions<Row> = {}
  /** Where the sheet lies, in x (as x) and z (as y). */
  private area: Box2 | undefined

  constructor() {
    super()
    this.add(this.sheet)
  }

  override setOptions(options: FloorPlanOptions<Row>): void {
    const { bounds, geo, walls, color, background } = options as FloorPlanOptions<Row> & HeatOptions<Row>
    checkFileOptions(options)
    if (walls) throw optionError('walls', 'left out of a floor plan, whose rooms are its `zones`', walls)
    if (geo && !bounds) throw optionError('bounds', '[west, south, east, north] inside <Geo>', bounds)
    const tones = readTones(options)
    const { ground, options: before } = this
    const lastBounds = ground.bounds
    ground.set({ bounds, geo })
    if (ground.bounds !== lastBounds) this.layOut()
    super.setOptions({ ...options, verticalScale: 0 } as FloorPlanOptions<Row>)
    this.options = options
    this.sheet.setTones(tones)
    this.drawing.setOptions(options)
    if (!sameContent([color, background], [before.color, before.background])) this.requestFrame()
  }

  /** With no `data` prop at all it is only a drawing, and a viewer waits for no rows. */
  override isDecoration(options: object = this.options): boolean {
    return !('data' in options)
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    this.sheet.paint()
  }

  /** As for any heat, and null off the sheet too. */
  override valueAt(point: Point): number | null {
    const { geo, space } = this.field.settings
    const place = requirePoint('point', point, geo)
    const { x, z } = space === 'world' ? this.worldToLocal(place) : place
    return this.area?.containsPoint(new Vector2(x, z)) ? super.valueAt(point) : null
  }

  override uncertaintyAt(point: Point): number | null {
    return this.valueAt(point) === null ? null : super.uncertaintyAt(point)
  }

  override dispose(): void {
    this.drawing.dispose()
    this.sheet.dispose()
    super.dispose()
  }

  private layOut(): void {
    const { size, ink } = this.drawing.loaded ?? {}
    this.area = this.ground.bounds ?? (size && new Box2(new Vector2(), new Vector2(size.width, size.height)))
    this.sheet.lay(this.area, ink)
    const { min, max } = this.area ?? new Box2()
    this.setContentBounds(new Box3(new Vector3(min.x, 0, min.y), new Vector3(max.x, 0, max.y)))
    this.requestFrame()
  }
}
