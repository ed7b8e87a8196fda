import { MathUtils } from 'three'
import { STEP_ROWS, type Steps } from '../../base/sliced-job.ts'

/** RGBA bytes, not premultiplied. */
export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>

type Rgb = [red: number, green: number, blue: number]

/** As shares of the strongest line's contrast. Fainter marks are paper, such as tints and JPEG noise, and stronger ones are full ink. */
const [FAINTEST, FULL] = [0.18, 0.6]
/** Of 255. It keeps the grain of a blank scan from passing for lines. */
const LEAST_CONTRAST = 64
const PAPER_SAMPLES = 20_000
const HALF = 128

/** How much of each pixel is a line, from 0 to 255, whatever the colours of the lines and the paper. */
export function* findInk(pixels: Pixels): Steps<Uint8Array> {
  const { data } = pixels
  const paper = paperOf(pixels)
  const ink = new Uint8Array(data.length / 4)
  let strongest = LEAST_CONTRAST
  for (let start = 0; start < ink.length; start += STEP_ROWS) {
    strongest = Math.max(strongest, writeContrast(data, paper, ink.subarray(start, start + STEP_ROWS), start))
    yield 0
  }
  const levels = Uint8ClampedArray.from(
    { length: 256 },
    (_, contrast) => 255 * MathUtils.inverseLerp(FAINTEST, FULL, contrast / strongest),
  )
  for (let start = 0; start < ink.length; start += STEP_ROWS) {
    applyLevels(ink.subarray(start, start + STEP_ROWS), levels)
    yield 0
  }
  return ink
}

/** Writes how far each pixel from `start` on is from the paper, and returns the most. */
function writeContrast(
  data: Pixels['data'],
  [red, green, blue]: Rgb,
  run: Uint8Array,
  start: number,
): number {
  let most = 0
  for (let i = 0, at = start * 4; i < run.length; i++, at += 4) {
    const apart = Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue)
    run[i] = (apart * data[at + 3]) / (3 * 255)
    if (run[i] > most) most = run[i]
  }
  return most
}

function applyLevels(run: Uint8Array, levels: Uint8ClampedArray): void {
  for (let i = 0; i < run.length; i++) run[i] = levels[run[i]]
}

/** The median colour of an image that is mostly opaque. On transparency, it is white or black: whichever the outlines are not. */
function paperOf(pixels: Pixels): Rgb {
  const { data } = pixels
  const count = data.length / 4
  const samples = Math.min(count, PAPER_SAMPLES)
  // Steps of the golden ratio fall in with no grid of walls.
  const opaque = Array.from(
    { length: samples },
    (_, i) => Math.floor(((i * 0.6180339887) % 1) * count) * 4,
  ).filter((at) => data[at + 3] >= HALF)
  if (opaque.length <= samples / 2) return hasLightOutlines(pixels) ? [0, 0, 0] : [255, 255, 255]
  const median = (channel: number): number =>
    Uint8Array.from(opaque, (at) => data[at + channel]).sort()[opaque.length >> 1]
  return [median(0), median(1), median(2)]
}

/** Judges by the pixels beside transparency, since rooms may be filled with the opposite tone. */
function hasLightOutlines({ data, width, height }: Pixels): boolean {
  const rowStep = Math.ceil(height / 256)
  let balance = 0
  for (let row = 0; row < height; row += rowStep) {
    for (let at = row * width * 4, end = at + width * 4 - 4; at < end; at += 4) {
      if ((data[at + 3] === 0) === (data[at + 7] === 0)) continue
      const line = data[at + 3] === 0 ? at + 4 : at
      balance += data[line] + data[line + 1] + data[line + 2] > 3 * HALF ? 1 : -1
    }
  }
  return balance > 0
}
