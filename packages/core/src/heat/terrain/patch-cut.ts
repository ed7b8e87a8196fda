import { Box3, type Camera, Frustum, Matrix4, Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { PATCH_CELLS, type PatchTree, SIDES, keyOf } from './patch-tree.ts'

/** A patch stands in for its children while it can be wrong by no more than this many CSS pixels of height. */
const TOLERANCE = 1.5
/** CSS pixels. Whatever the error, a cell is halved if it is wider than the first, and never if narrower than the second. */
const [WIDEST_CELL, NARROWEST_CELL] = [6, 1.2]
const LEAST_SLANT = 0.4

const toView = /* @__PURE__ */ new Matrix4()
const toClip = /* @__PURE__ */ new Matrix4()
const frustum = /* @__PURE__ */ new Frustum()
const box = /* @__PURE__ */ new Box3()
const up = /* @__PURE__ */ new Vector3()
const center = /* @__PURE__ */ new Vector3()

/** The patches that one view needs: as coarse as its pixels allow, with neighbours at most one level apart. */
export class PatchCut {
  /** A texel for each: the patch, and a bit for each of `SIDES` at which the neighbour is coarser. Those in view come first. */
  readonly table: WordTexture
  inView = 0
  /** With those outside the view, which may still cast a shadow into it. */
  count = 0
  /** For each patch: its parent, and then the parent of its neighbour on each side; −1 for none. */
  private readonly above: Int32Array
  private readonly isSplit: Uint8Array
  private readonly seen = { toClip: new Matrix4(), bounds: new Box3(), pixels: 0, isStepped: false }

  /** @param side Of the tree's root, in scene units. */
  constructor(
    private readonly tree: PatchTree,
    private readonly side: number,
  ) {
    const { patches } = tree
    const numbers = new Map<number, number>()
    this.above = new Int32Array(patches.length * 5).fill(-1)
    patches.forEach(({ depth, x, z }, patch) => {
      numbers.set(keyOf(depth, x, z), patch)
      for (let link = 0; link < 5 && depth > 0; link++) {
        const column = link > 0 ? x + SIDES[link - 1][0] : x
        const row = link > 0 ? z + SIDES[link - 1][1] : z
        if (tree.isInside(depth, column, row))
          this.above[patch * 5 + link] = numbers.get(keyOf(depth - 1, column >> 1, row >> 1)) ?? -1
      }
    })
    this.isSplit = new Uint8Array(patches.length)
    this.table = new WordTexture(patches.length)
  }

  /**
   * @param pixels The view's height.
   * @param bounds Of the surface, in its own frame, which `toWorld` places.
   * @param isStepped A field with cliffs shows their triangles, and so gets all of its detail.
   */
  choose(camera: Camera, pixels: number, toWorld: Matrix4, bounds: Box3, isStepped: boolean): void {
    const { seen } = this
    toView.multiplyMatrices(camera.matrixWorldInverse, toWorld)
    toClip.multiplyMatrices(camera.projectionMatrix, toView)
    const isSameView = seen.toClip.equals(toClip) && seen.pixels === pixels
    if (isSameView && seen.bounds.equals(bounds) && seen.isStepped === isStepped) return
    seen.toClip.copy(toClip)
    seen.bounds.copy(bounds)
    seen.pixels = pixels
    seen.isStepped = isStepped
    this.split(camera)
    frustum.setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
    this.list()
  }

  private split({ projectionMatrix: { elements: lens } }: Camera): void {
    const { isSplit, above, seen } = this
    const { patches } = this.tree
    const scale = toView.getMaxScaleOnAxis()
    const height = seen.bounds.max.y - seen.bounds.min.y
    up.setFromMatrixColumn(toView, 1).normalize()
    isSplit.fill(0)
    // From the deepest up, since a split patch needs its parent and those of its neighbours split too.
    for (let patch = patches.length - 1; patch >= 0; patch--) {
      const { error, depth } = patches[patch]
      if (error === 0) continue
      if (!isSplit[patch]) {
        const radius = (this.boxOf(patch).min.distanceTo(box.max) / 2) * scale
        const distance = box.getCenter(center).applyMatrix4(toView).length() - radius
        const perUnit =
          (Math.abs(lens[5]) * seen.pixels * scale) / 2 / (lens[11] === 0 ? 1 : Math.max(0, distance))
        const cell = (this.side / (PATCH_CELLS << depth)) * perUnit
        // Seen from above, an error in height moves nothing on screen, though a shadow may still show it.
        const cosine = lens[11] === 0 ? up.z : up.dot(center.normalize())
        const slant = Math.sqrt(Math.max(LEAST_SLANT ** 2, 1 - cosine * cosine))
        const isRough = seen.isStepped || error * height * perUnit * slant > TOLERANCE
        if (!(error === Infinity || cell > (isRough ? NARROWEST_CELL : WIDEST_CELL))) continue
        isSplit[patch] = 1
      }
      for (let link = patch * 5; link < patch * 5 + 5; link++) if (above[link] >= 0) isSplit[above[link]] = 1
    }
  }

  private list(): void {
    const { isSplit, above } = this
    const { words } = this.table
    this.inView = this.count = 0
    for (let patch = 0; patch < isSplit.length; patch++) {
      if (isSplit[patch] || (patch > 0 && !isSplit[above[patch * 5]])) continue
      let coarserSides = 0
      for (let side = 0; side < 4; side++) {
        const uncle = above[patch * 5 + 1 + side]
        if (uncle >= 0 && !isSplit[uncle]) coarserSides |= 1 << side
      }
      let at = this.count++ * 4
      if (frustum.intersectsBox(this.boxOf(patch))) {
        const firstUnseen = this.inView++ * 4
        words.copyWithin(at, firstUnseen, firstUnseen + 2)
        at = firstUnseen
      }
      words[at] = patch
      words[at + 1] = coarserSides
    }
    this.table.needsUpdate = true
  }

  private boxOf(patch: number): Box3 {
    const { depth, x, z } = this.tree.patches[patch]
    const width = this.side / (1 << depth)
    box.copy(this.seen.bounds)
    box.min.x = x * width
    box.min.z = z * width
    box.max.x = box.min.x + width
    box.max.z = box.min.z + width
    return box
  }
}
