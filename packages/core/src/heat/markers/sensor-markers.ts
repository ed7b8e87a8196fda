import {
  BufferAttribute,
  InstancedBufferGeometry,
  type Intersection,
  MathUtils,
  Points,
  type Raycaster,
  ShaderMaterial,
  Sphere,
  Vector2,
  Vector3,
} from 'three'
import { readLocale } from '../../data/locale.ts'
import { HeatView, type HeatViewOptions } from '../views/heat-view.ts'
import type { HeatField } from '../heat-field.ts'
import { withPrefix } from '../../base/material/composer.ts'
import { checkNumber } from '../../base/options.ts'
import { pointerOf } from '../../base/pointer-of.ts'
import { declareRole } from '../../base/roles.ts'
import type { RowAnchors } from '../../model/row-anchors.ts'
import { type MarkerLabelOptions, MarkerLabels } from './marker-labels.ts'
import {
  ATTENTION,
  MARKERS_FRAGMENT_GLSL,
  MARKERS_VERTEX_GLSL,
  MAX_CLOCKS,
  SELECTED,
  STATE_CODES,
} from './markers.glsl.ts'

export interface SensorMarkersOptions<Row = unknown> extends HeatViewOptions, MarkerLabelOptions<Row> {
  /** The width of an ordinary marker, in CSS pixels. @default 12, down to 4 for many sensors */
  size?: number
}

/** A pointer this many CSS pixels outside a marker still picks it. */
const PICK_MARGIN = 2

type Anchors = Pick<RowAnchors, 'shown' | 'moved'>

/** Sensors go with a model's parts, and with a terrain's surface. */
const anchorsOf = (field: HeatField): Anchors | undefined =>
  (field.frame as { anchors?: Anchors } | undefined)?.anchors

const shownPositions = (field: HeatField): Float64Array =>
  anchorsOf(field)?.shown(field.positions) ?? field.positions

/** Every sensor of a field in one draw, showing through the model, and their labels in one more. */
export class SensorMarkers<Row = unknown> extends HeatView<SensorMarkersOptions<Row>> {
  private readonly dots = new Points(new InstancedBufferGeometry(), new ShaderMaterial())
  private readonly labels = new MarkerLabels<Row>()
  private readonly sizes = { value: new Vector2() }
  /** The least state code that calls for attention. */
  private readonly leastUrgent = { value: STATE_CODES.stale }
  private readonly canvasSize = new Vector2()
  private options: Omit<SensorMarkersOptions<Row>, 'field'> = {}
  private positions: Float64Array | undefined
  private looks = new BufferAttribute(new Float32Array(), 2)
  private size = 0
  private stopFollowingParts: (() => void) | undefined
  /** The alarms by which the labels were last put in order. */
  private alarms: unknown

  constructor() {
    super()
    const { dots, labels } = this
    this.add(dots, labels)
    declareRole(this, { moves: true })
    Object.assign(dots, { frustumCulled: false, renderOrder: 1000, raycast() {} })
    dots.onBeforeRender = (renderer) => {
      renderer.getSize(this.canvasSize)
      this.sizes.value
        .set(this.size, this.widthOf(STATE_CODES.alarmed))
        .multiplyScalar(renderer.getPixelRatio())
    }
    // The markers stand where the field's points are, whatever groups lie between.
    for (const child of [dots, labels]) {
      declareRole(child, { hidesGlow: true })
      child.updateMatrixWorld = () => {
        child.updateMatrix()
        if (this.field)
          child.matrixWorld.multiplyMatrices(this.field.matrixWorld, this.matrix).multiply(child.matrix)
      }
    }
  }

  override setOptions(options: SensorMarkersOptions<Row>): void {
    checkNumber('size', options.size, { above: 0, max: 64 })
    if (options.size !== this.options.size) this.requestFrame()
    this.options = { ...options, locale: readLocale(options.locale) }
    if (options.field !== this.field) {
      this.dots.material.dispose()
      const uniforms = { ...options.field.uniforms, $sizes: this.sizes, $leastUrgent: this.leastUrgent }
      this.dots.material = new ShaderMaterial({
        ...withPrefix(MARKERS_VERTEX_GLSL, MARKERS_FRAGMENT_GLSL, uniforms),
        transparent: true,
        depthTest: false,
        depthWrite: false,
      })
    }
    this.stopFollowingParts?.()
    this.stopFollowingParts = anchorsOf(options.field)?.moved.subscribe(() => {
      if (shownPositions(options.field) !== this.positions) this.follow(options.field)
    })
    super.setOptions(options)
  }

  /** The marker under the pointer, as a hit in front of all else whose `sensor` is the row. */
  override raycast({ ray, camera }: Raycaster, hits: Intersection[]): void {
    const { positions, looks, canvasSize } = this
    if (!positions || !camera || !this.visible) return
    const pointer = pointerOf(ray, camera)
    const toClip = camera.projectionMatrix
      .clone()
      .multiply(camera.matrixWorldInverse)
      .multiply(this.labels.matrixWorld)
    const place = new Vector3()
    let [index, least] = [-1, 1]
    for (let row = 0; row < looks.count; row++) {
      const { x, y, z } = place.fromArray(positions, row * 3).applyMatrix4(toClip)
      const gap =
        Math.sqrt(((x - pointer.x) * canvasSize.x) ** 2 + ((y - pointer.y) * canvasSize.y) ** 2) /
        (this.widthOf(looks.getY(row)) + PICK_MARGIN * 2)
      if (gap < least && Math.abs(z) <= 1) [index, least] = [row, gap]
    }
    if (index >= 0)
      hits.push({
        distance: 0,
        index,
        object: this,
        point: place.fromArray(positions, index * 3).applyMatrix4(this.labels.matrixWorld),
        sensor: index,
      } as Intersection)
  }

  override dispose(): void {
    super.dispose()
    this.stopFollowingParts?.()
    this.dots.geometry.dispose()
    this.dots.material.dispose()
    this.labels.dispose()
  }

  protected follow(field: HeatField): void {
    const positions = shownPositions(field)
    if (positions !== this.positions) this.placeDots(positions, field.index.space.origin)
    this.size = this.options.size ?? MathUtils.clamp(26 / field.rows.count ** 0.23, 4, 12)
    this.paintDots(field)
    const width = this.widthOf(STATE_CODES.alarmed)
    this.alarms = field.alarms.standing
    if (
      this.labels.follow(
        field as HeatField<Row>,
        this.options,
        positions,
        this.looks,
        width,
        this.leastUrgent.value,
      )
    )
      this.requestFrame()
  }

  protected override followReadings(field: HeatField): void {
    if (
      shownPositions(field) !== this.positions ||
      this.paintDots(field) ||
      this.alarms !== field.alarms.standing
    )
      this.follow(field)
    else if (this.labels.followReadings()) this.requestFrame()
  }

  /** Returns whether any sensor's state changed. */
  private paintDots(field: HeatField): boolean {
    const { shownValues, colorScale, selection } = field
    const { looks, positions } = this
    let isRecolored = false
    let isRestated = false
    let clocks = 0
    for (let row = 0; row < looks.count; row++) {
      const share = Math.fround(colorScale.shareOf(shownValues[row]) || 0)
      const code = Number.isNaN(positions![row * 3])
        ? -1
        : STATE_CODES[field.stateOf(row)] + (row === selection.index ? SELECTED : 0)
      if (code % SELECTED === STATE_CODES.stale) clocks++
      isRecolored ||= share !== looks.getX(row)
      isRestated ||= code !== looks.getY(row)
      looks.setXY(row, share, code)
    }
    this.leastUrgent.value = clocks > MAX_CLOCKS ? STATE_CODES.alarmed : STATE_CODES.stale
    if (isRecolored || isRestated) {
      looks.needsUpdate = true
      this.requestFrame()
    }
    return isRestated
  }

  private widthOf(code: number): number {
    return code < this.leastUrgent.value ? this.size : Math.max(this.size * ATTENTION.scale, ATTENTION.least)
  }

  private placeDots(positions: Float64Array, origin: Vector3): void {
    if (positions.length !== this.positions?.length) this.makeRoom(positions.length / 3)
    const offsets = this.dots.geometry.attributes.position
    for (let at = 0; at < positions.length; at++)
      offsets.array[at] = positions[at] - origin.getComponent(at % 3) || 0
    offsets.needsUpdate = true
    this.positions = positions
    this.dots.position.copy(origin)
    this.requestFrame()
  }

  private makeRoom(count: number): void {
    this.looks = new BufferAttribute(new Float32Array(count * 2), 2)
    this.dots.geometry.dispose()
    this.dots.geometry = Object.assign(new InstancedBufferGeometry(), { instanceCount: 2 })
    this.dots.geometry
      .setAttribute('position', new BufferAttribute(new Float32Array(count * 3), 3))
      .setAttribute('look', this.looks)
    this.dots.geometry.boundingSphere = new Sphere()
  }
}
