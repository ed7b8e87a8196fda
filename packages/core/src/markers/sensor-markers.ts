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
import { HeatView, type HeatViewOptions } from '../heat-views/heat-view.ts'
import type { HeatField, SensorState } from '../heat/heat-field.ts'
import { type LabelLookOptions, readLabelLook } from '../labels/label-look.ts'
import { LabelMesh } from '../labels/label-mesh.ts'
import { withPrefix } from '../material/composer.ts'
import { checkNumber, sameContent, sameNumbers } from '../object/options.ts'
import {
  ATTENTION,
  MARKERS_FRAGMENT_GLSL,
  MARKERS_VERTEX_GLSL,
  SELECTED,
  STATE_CODES,
} from './markers.glsl.ts'

export interface SensorMarkersOptions<Row = unknown> extends HeatViewOptions, LabelLookOptions {
  /**
   * `true` labels every sensor that has room with its id and reading, and a function gives the text. Selected, alarmed and stale
   * sensors get room first. @default only those
   */
  labels?: boolean | ((row: Row, value: number | null, state: SensorState) => unknown)
  /** The width of an ordinary marker, in CSS pixels. @default 12, down to 4 for many sensors */
  size?: number
  /** For the readings in labels. @default the browser's */
  locale?: string
}

const LABEL_COLORS: Partial<Record<SensorState, string>> = {
  alarmed: '#ff9c9c',
  stale: '#ffc85c',
  missing: '#aab3c2',
}
/** A pointer this many CSS pixels outside a marker still picks it. */
const PICK_MARGIN = 2

/** Every sensor of a field in one draw, showing through the model, and their labels in one more. */
export class SensorMarkers<Row = unknown> extends HeatView<SensorMarkersOptions<Row>> {
  private readonly dots = new Points(new InstancedBufferGeometry(), new ShaderMaterial())
  private readonly labels = new LabelMesh()
  private readonly sizes = { value: new Vector2() }
  private readonly canvasSize = new Vector2()
  private options: Omit<SensorMarkersOptions<Row>, 'field'> = {}
  private positions: Float64Array | undefined
  private looks = new BufferAttribute(new Float32Array(), 2)
  private size = 0
  private labelled: { order: number[]; texts?: string[]; rest: unknown[] } = { order: [], rest: [] }

  constructor() {
    super()
    const { dots, labels } = this
    this.add(dots, labels)
    Object.assign(dots, { frustumCulled: false, renderOrder: 1000, raycast() {} })
    dots.onBeforeRender = (renderer) => {
      renderer.getSize(this.canvasSize)
      this.sizes.value
        .set(this.size, this.widthOf(STATE_CODES.alarmed))
        .multiplyScalar(renderer.getPixelRatio())
    }
    // The markers stand where the field's points are, whatever groups lie between.
    for (const child of [dots, labels]) {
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
    this.options = options
    if (options.field !== this.field) {
      this.dots.material.dispose()
      const uniforms = { ...options.field.uniforms, $sizes: this.sizes }
      this.dots.material = new ShaderMaterial({
        ...withPrefix(MARKERS_VERTEX_GLSL, MARKERS_FRAGMENT_GLSL, uniforms),
        transparent: true,
        depthTest: false,
        depthWrite: false,
      })
    }
    super.setOptions(options)
  }

  /** The marker under the pointer, as a hit in front of all else whose `sensor` is the row. */
  override raycast({ ray, camera }: Raycaster, hits: Intersection[]): void {
    const { positions, looks, canvasSize } = this
    if (!positions || !camera || !this.visible) return
    const { far } = camera as { far?: number }
    const pointer = ray.at((far ?? 1) / 2, new Vector3()).project(camera)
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
    this.dots.geometry.dispose()
    this.dots.material.dispose()
    this.labels.dispose()
  }

  protected follow(field: HeatField): void {
    const { positions, count } = field.samples
    const { shownValues, colorScale, settings } = field
    if (positions !== this.positions) this.placeDots(positions, field.index.space.origin)
    this.size = this.options.size ?? MathUtils.clamp(26 / count ** 0.23, 4, 12)
    const selected = settings.selected == null ? -1 : field.indexOf(settings.selected)
    const looks = new Float32Array(count * 2)
    for (let row = 0; row < count; row++) {
      looks[row * 2] = colorScale.shareOf(shownValues[row]) || 0
      looks[row * 2 + 1] = Number.isNaN(positions[row * 3])
        ? -1
        : STATE_CODES[field.stateOf(row)] + (row === selected ? SELECTED : 0)
    }
    if (!sameNumbers(looks, this.looks.array)) {
      this.looks.set(looks).needsUpdate = true
      this.requestFrame()
    }
    this.label(field as HeatField<Row>)
  }

  private widthOf(code: number): number {
    return code < STATE_CODES.stale ? this.size : Math.max(this.size * ATTENTION.scale, ATTENTION.least)
  }

  private placeDots(positions: Float64Array, origin: Vector3): void {
    const offsets = new Float32Array(positions.length).map(
      (_, at) => positions[at] - origin.getComponent(at % 3) || 0,
    )
    this.positions = positions
    this.looks = new BufferAttribute(new Float32Array((positions.length / 3) * 2), 2)
    this.dots.position.copy(origin)
    this.dots.geometry.dispose()
    this.dots.geometry = Object.assign(new InstancedBufferGeometry(), { instanceCount: 2 })
    this.dots.geometry
      .setAttribute('position', new BufferAttribute(offsets, 3))
      .setAttribute('look', this.looks)
    this.dots.geometry.boundingSphere = new Sphere()
  }

  private label(field: HeatField<Row>): void {
    const { labels, locale } = this.options
    const { looks, size } = this
    // Labels give the reading itself, not a step of its transition.
    const { samples, latestValues, unit } = field
    const urgent: number[] = []
    const others: number[] = []
    for (let row = 0; row < looks.count && labels !== false; row++) {
      if (looks.getY(row) >= STATE_CODES.stale) urgent.push(row)
      else if (labels) others.push(row)
    }
    const order = urgent.sort((a, b) => looks.getY(b) - looks.getY(a)).concat(others)
    const look = readLabelLook(this.options)
    const textOf = (row: number): string => {
      const value = Number.isNaN(latestValues[row]) ? null : latestValues[row]
      if (typeof labels === 'function')
        return String(labels(samples.rowAt(row), value, field.stateOf(row)) ?? '')
      const reading = value?.toLocaleString(
        locale,
        Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
      )
      return reading === undefined ? samples.idAt(row) : `${samples.idAt(row)}  ${reading} ${unit}`.trim()
    }
    const rest = [samples.positions, look, size, locale, unit, typeof labels]
    // Only labels that show can have changed by themselves; any other change comes with new values or a new order.
    const texts = this.labels.placed
      .filter(({ row }) => row < samples.count)
      .map(({ row }) => `${field.stateOf(row)} ${textOf(row)}`)
    const isSame =
      sameNumbers(order, this.labelled.order) &&
      sameContent([rest, texts], [this.labelled.rest, this.labelled.texts])
    this.labelled = { order, texts, rest }
    if (isSame) return
    const contentOf = (row: number): { text: string; color: string } => ({
      text: textOf(row),
      color: LABEL_COLORS[field.stateOf(row)] ?? look.color,
    })
    this.labels.setSource(
      { positions: samples.positions, order, contentOf, lift: this.widthOf(STATE_CODES.alarmed) * 0.7 },
      look,
    )
    if (order.length > 0 || texts.length > 0) this.requestFrame()
  }
}
