import { DataTexture, RGBAIntegerFormat, UnsignedIntType } from 'three'
import { checkLimit } from '../options.ts'

const ROW_TEXELS = 2048
const MAX_ROWS = 4096

/**
 * GLSL for reading a `WordTexture` by texel number. It may be included any number of times. The row is found in floats,
 * which hold every texel's number exactly, since a software renderer shifts one pixel at a time.
 */
export const WORD_TEXTURE_GLSL = /* glsl */ `
#ifndef twWords
#define twWords(table, texel) texelFetch(table, ivec2(int(texel) & ${ROW_TEXELS - 1}, float(int(texel)) * ${1 / ROW_TEXELS}), 0)
#define twFloats(table, texel) uintBitsToFloat(twWords(table, texel))
#endif
`

export function tableSize(texels: number): [width: number, height: number] {
  return [Math.min(ROW_TEXELS, Math.max(1, texels)), Math.max(1, Math.ceil(texels / ROW_TEXELS))]
}

/**
 * A flat table that a shader and its TypeScript twin both read: four 32-bit words to a texel, as integers
 * or as floats. An integer texture needs no extension and is never filtered.
 */
export class WordTexture extends DataTexture {
  readonly words: Uint32Array
  readonly floats: Float32Array

  constructor(texels = 1) {
    checkLimit('texels in one table', texels, ROW_TEXELS * MAX_ROWS)
    const [width, height] = tableSize(texels)
    const words = new Uint32Array(width * height * 4)
    super(words, width, height, RGBAIntegerFormat, UnsignedIntType)
    this.words = words
    this.floats = new Float32Array(words.buffer)
    this.needsUpdate = true
  }
}
