/** The bytes of a node's `style`, lowest first: how much it glows, how much it is shaded, and whether it is selected or hovered. */
export const [GLOW, SHADING, SELECTED, HOVERED] = [0xff, 0xff00, 0xff0000, 0xff000000]

/** Something that colours and outlines parts. */
export interface Stylist {
  /** Writes to the nodes that it has a say on. */
  style(looks: PartLooks): void
}

/** The colour and the highlight of each node of a table. */
export class PartLooks {
  /** sRGB bytes with red lowest, or 0 for a node that keeps its own look. */
  readonly colors: Uint32Array
  readonly styles: Uint32Array
  /** The nodes that are outlined, with their descendants. */
  readonly outlined: number[] = []
  hasColors = false
  /** The least `shading` of any colour. */
  shading = 1
  /** Rises when it is written anew. */
  version = 0

  /** @param ends One past each node's last descendant. */
  constructor(private readonly ends: readonly number[]) {
    this.colors = new Uint32Array(ends.length)
    this.styles = new Uint32Array(ends.length)
  }

  /** A later stylist's colours lie over an earlier one's. */
  compose(stylists: Iterable<Stylist>): void {
    this.colors.fill(0)
    this.styles.fill(0)
    this.outlined.length = 0
    this.hasColors = false
    this.shading = 1
    for (const stylist of stylists) stylist.style(this)
    this.version++
  }

  /** @param glow 0..1, as is `shading`. */
  color(index: number, color: number, glow: number, shading: number): void {
    this.colors[index] = color
    this.hasColors = true
    this.shading = Math.min(this.shading, shading)
    this.styles[index] = (this.styles[index] & ~(GLOW | SHADING)) | (glow * 255) | ((shading * 255) << 8)
  }

  /** @param mark `SELECTED` or `HOVERED`. */
  outline(index: number, mark: number): void {
    this.outlined.push(index)
    for (let i = index; i < this.ends[index]; i++) this.styles[i] |= mark
  }
}
