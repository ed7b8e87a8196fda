import type { IUniform, WebGLRenderer } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'

/** A line's record: its size, and the word at which each field starts. */
export const LINE = { texels: 3, words: 12, from: 0, width: 3, to: 4, color: 7, phase: 8, length: 11 }

/** Past this many separate texels, one whole upload is quicker. */
const MAX_PATCHES = 3000

/** A texture of words that grows, and uploads only the texels that changed. It is its own uniform. */
export class Table implements IUniform<WordTexture> {
  value = new WordTexture()
  words = this.value.words
  floats = this.value.floats
  private readonly patches: number[] = []
  private isStale = false

  get capacity(): number {
    return this.words.length / 4
  }

  /** Makes room for this many texels, and keeps the content. */
  reserve(texels: number): void {
    if (texels <= this.capacity) return
    const { words } = this
    this.replace(Math.max(texels, Math.ceil(this.capacity * 1.25)))
    this.words.set(words)
  }

  /** Starts again, empty. */
  replace(texels: number): void {
    this.value.dispose()
    this.value = new WordTexture(texels)
    this.words = this.value.words
    this.floats = this.value.floats
    this.isStale = true
  }

  touch(texel: number, count = 1): void {
    if (this.patches.length + count > MAX_PATCHES) this.isStale = true
    if (!this.isStale) for (let i = 0; i < count; i++) this.patches.push(texel + i)
  }

  /** Call just before drawing. */
  flush(renderer: WebGLRenderer): void {
    const { value, patches } = this
    if (!this.isStale && patches.length === 0) return
    value.clearUpdateRanges()
    // After disposal or a lost context there is nothing to patch.
    if (!this.isStale && renderer.properties.has(value))
      for (const texel of patches) value.addUpdateRange(texel * 4, 4)
    value.needsUpdate = true
    patches.length = 0
    this.isStale = false
  }
}
