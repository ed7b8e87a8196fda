import { withRoom } from './grow.ts'

export const TILE_HASH = 0x9e3779b1

/** Equal tiles of numbers, made on demand and found by a positive whole key through an open hash table. */
export class TileSet {
  count = 0
  keys = new Int32Array(64)
  cells: Float32Array
  /** Pairs of key and tile number; a key of 0 marks a free slot. */
  slots = new Int32Array(256 * 2)
  /** A key's first slot is its hash shifted right by this. */
  shift = 24

  constructor(readonly tileSize: number) {
    this.cells = new Float32Array(tileSize * 16)
  }

  clear(): void {
    this.cells.fill(0, 0, this.count * this.tileSize)
    this.slots.fill(0)
    this.count = 0
  }

  /** The tile's number, or −1. */
  find(key: number): number {
    const slot = this.slotOf(key)
    return this.slots[slot] === key ? this.slots[slot + 1] : -1
  }

  /** The tile's number. A new tile may move `cells`. */
  open(key: number): number {
    const slot = this.slotOf(key)
    return this.slots[slot] === key ? this.slots[slot + 1] : this.add(key, slot)
  }

  private add(key: number, slot: number): number {
    const tile = this.count++
    this.keys = withRoom(this.keys, this.count)
    this.cells = withRoom(this.cells, this.count * this.tileSize)
    this.keys[tile] = this.slots[slot] = key
    this.slots[slot + 1] = tile
    // At most a quarter full, so that a lookup seldom takes a second read.
    if (this.count * 8 <= this.slots.length) return tile
    this.slots = new Int32Array(this.slots.length * 2)
    this.shift--
    for (let other = 0; other < this.count; other++) {
      const free = this.slotOf(this.keys[other])
      this.slots[free] = this.keys[other]
      this.slots[free + 1] = other
    }
    return tile
  }

  private slotOf(key: number): number {
    const { slots } = this
    let slot = (Math.imul(key, TILE_HASH) >>> this.shift) * 2
    while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1)
    return slot
  }
}
