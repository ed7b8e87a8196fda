import {
  BufferGeometry,
  type Camera,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Sphere,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from 'three'
import { currentViewport } from '../base/viewport.ts'
import { WordTexture } from '../base/material/word-texture.ts'
import { sameContent, sameNumbers } from '../base/options.ts'
import { LabelAtlas, type LabelContent, type LabelStyle, type Sprite } from './label-atlas.ts'
import { LABEL_FRAGMENT, LABEL_VERTEX } from './label.glsl.ts'

export const MAX_LABELS = 100_000
const MAX_SHOWN = 2048
/** The side of a cell of the screen that a label takes or leaves whole, in CSS pixels. */
const CELL = 4

export interface LabelSource {
  /** xyz of each row, in the mesh's frame; NaN for a row that is skipped. */
  positions: Float64Array
  /** The rows to label. Where two labels would overlap, the earlier one shows. */
  order: ArrayLike<number>
  /** Asked in every frame while the camera moves, so it gives the same object for as long as the label is the same. */
  contentOf(row: number): LabelContent
  /** From a label's point to its lower edge, in CSS pixels. */
  lift: number
  /** No other label covers this many CSS pixels around this row's point. Its own must come first in `order`. */
  clear?: { row: number; radius: number }
}

/** A label on the screen, in device pixels from the top left. */
export interface PlacedLabel {
  row: number
  x: number
  y: number
  width: number
  height: number
}

type Slot = PlacedLabel & { content: LabelContent; sprite?: Sprite }

/** What changes too often to be drawn into the atlas. */
export interface LabelMarks {
  /** Each row's packed colour, for labels that have a swatch. */
  swatches?: Uint32Array
  /** Rows, or −1. The selected one gets room first. */
  selected: number
  hovered: number
}

/** Labels on whole pixels over everything else, in one draw. They are laid out again only when the view or the content changes. */
export class LabelMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly viewport = new Vector2()
  private source: LabelSource | undefined
  private marks: LabelMarks = { selected: -1, hovered: -1 }
  private style: LabelStyle = { fontSize: 12, fontFamily: 'sans-serif', background: '' }
  private readonly atlas = new LabelAtlas()
  private readonly table = new WordTexture(MAX_SHOWN * 2)
  private readonly toClip = new Matrix4()
  private readonly laidOutFor = new Matrix4()
  private readonly area = new Vector4()
  private shown: Slot[] = []
  private taken = new Uint8Array()
  private isStale = true

  constructor() {
    super(
      new BufferGeometry(),
      new ShaderMaterial({
        vertexShader: LABEL_VERTEX,
        fragmentShader: LABEL_FRAGMENT,
        transparent: true,
        depthTest: false,
        depthWrite: false,
      }),
    )
    this.material.uniforms = {
      labels: { value: this.table },
      viewport: { value: this.viewport },
      atlas: { value: null as Texture | null },
    }
    this.geometry.boundingSphere = new Sphere()
    this.frustumCulled = false
    this.renderOrder = 1001
  }

  /** As last drawn. */
  get placed(): PlacedLabel[] {
    return this.shown.map(({ row, x, y, width, height }) => ({ row, x, y, width, height }))
  }

  setSource(source: LabelSource, style: LabelStyle): void {
    this.source = source
    if (!sameContent(style, this.style)) this.style = style
    this.visible = source.order.length > 0
    this.isStale = true
  }

  /** Also call it when `contentOf` would give other labels. */
  setMarks(marks: LabelMarks): void {
    this.marks = marks
    this.isStale = true
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: unknown, camera: Camera): void {
    const { z: width, w: height } = currentViewport(renderer, this.area)
    this.toClip
      .multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld)
      .premultiply(camera.projectionMatrix)
    if (
      !this.isStale &&
      this.toClip.equals(this.laidOutFor) &&
      width === this.viewport.x &&
      height === this.viewport.y
    )
      return
    this.laidOutFor.copy(this.toClip)
    this.viewport.set(width, height)
    this.atlas.prepare(this.style, renderer.getPixelRatio())

    this.shown = this.layOut(renderer.getPixelRatio())
    this.shown.length = this.atlas.place(this.shown)
    // Only now, since a layout in which an accessor has thrown must be made again.
    this.isStale = false
    const { swatches, selected, hovered } = this.marks
    const { floats, words } = this.table
    const before = words.slice(0, this.shown.length * 8)
    this.shown.forEach(({ row, x, y, width, height, sprite, content }, i) => {
      floats.set(
        [x, y, width, height, sprite!.x, sprite!.y, row === selected ? 1 : row === hovered ? 0.55 : 0],
        i * 8,
      )
      words[i * 8 + 7] = content.hasSwatch ? swatches![row] : 0
    })
    if (!sameNumbers(before, words.subarray(0, before.length))) this.table.needsUpdate = true
    this.material.uniforms.atlas.value = this.atlas.texture
    this.geometry.setDrawRange(0, this.shown.length * 6)
  }

  override raycast(): void {}

  override dispose(): void {
    for (const held of [this.atlas, this.table, this.geometry, this.material]) held.dispose()
    this.isStale = true
  }

  private layOut(pixelRatio: number): Slot[] {
    const { viewport, atlas } = this
    const cell = CELL * pixelRatio
    const columns = Math.ceil(viewport.x / cell) + 1
    const cells = columns * (Math.ceil(viewport.y / cell) + 1)
    const taken = this.taken.length === cells ? this.taken.fill(0) : (this.taken = new Uint8Array(cells))
    const { positions, order, contentOf, lift, clear } = this.source!
    const m = this.toClip.elements
    const { selected } = this.marks
    const slots: Slot[] = []
    let reserved: Parameters<typeof take> | undefined
    const take = (x: number, y: number, width: number, height: number): void => {
      const [left, right] = [
        Math.max(0, Math.floor(x / cell)),
        Math.min(columns - 1, Math.floor((x + width) / cell)),
      ]
      for (let line = Math.max(0, Math.floor(y / cell)); line <= (y + height) / cell; line++)
        taken.fill(1, line * columns + left, line * columns + right + 1)
    }
    for (let rank = selected < 0 ? 0 : -1; rank < order.length && slots.length < MAX_SHOWN; rank++) {
      if (reserved) take(...reserved)
      reserved = undefined
      const row = rank < 0 ? selected : order[rank]
      const px = positions[row * 3]
      const py = positions[row * 3 + 1]
      const pz = positions[row * 3 + 2]
      const w = m[3] * px + m[7] * py + m[11] * pz + m[15]
      const u = (m[0] * px + m[4] * py + m[8] * pz + m[12]) / w
      const v = (m[1] * px + m[5] * py + m[9] * pz + m[13]) / w
      if (!(
        w > 0 &&
        Math.abs(u) <= 1 &&
        Math.abs(v) <= 1 &&
        Math.abs(m[2] * px + m[6] * py + m[10] * pz + m[14]) <= w
      ))
        continue
      const center = ((u + 1) / 2) * viewport.x
      const lowerEdge = Math.min(viewport.y, Math.round(((1 - v) / 2) * viewport.y - lift * pixelRatio))
      const y = Math.max(0, lowerEdge - atlas.height)
      const top = Math.floor(y / cell)
      const bottom = Math.floor((y + atlas.height) / cell)
      // Most rows fail here, before their text is even made.
      if (
        taken[top * columns + Math.floor(center / cell)] ||
        taken[bottom * columns + Math.floor(center / cell)]
      )
        continue
      if (row === clear?.row) {
        // Taken after its own label has found room, which touches it.
        const side = 2 * clear.radius * pixelRatio
        reserved = [center - side / 2, ((1 - v) / 2) * viewport.y - side / 2, side, side]
      }
      const content = contentOf(row)
      if (!content.text && !content.icon && !content.hasSwatch) continue
      const width = atlas.widthOf(content)
      const x = Math.max(0, Math.min(viewport.x - width, Math.round(center - width / 2)))
      const left = Math.floor(x / cell)
      const right = Math.min(columns - 1, Math.floor((x + width) / cell))
      let isFree = true
      for (let line = top; line <= bottom && isFree; line++)
        for (let at = left; at <= right && isFree; at++) isFree = !taken[line * columns + at]
      if (!isFree) continue
      take(x, y, width, atlas.height)
      slots.push({ row, x, y, width, height: atlas.height, content })
    }
    return slots
  }
}
