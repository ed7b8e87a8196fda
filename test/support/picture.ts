/** The pixels of a canvas, with the origin at the top left. Channels are 0..255, not premultiplied. */
export class Picture {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray

  /** For a WebGL canvas, call it in the same task as the render. */
  constructor(canvas: HTMLCanvasElement) {
    this.width = canvas.width
    this.height = canvas.height
    const context = new OffscreenCanvas(this.width, this.height).getContext('2d', {
      willReadFrequently: true,
    })!
    context.drawImage(canvas, 0, 0)
    this.data = context.getImageData(0, 0, this.width, this.height).data
  }

  at(x: number, y: number): number[] {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height))
      throw new RangeError(`(${x}, ${y}) is off the picture`)
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4
    return Array.from(this.data.subarray(start, start + 4))
  }

  /** How many pixels pass the test. */
  count(test: (color: number[], x: number, y: number) => boolean): number {
    let count = 0
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) if (test(this.at(x, y), x, y)) count++
    return count
  }

  /** How many pixels differ from the other picture's by more than `tolerance` in some channel. */
  differences(other: Picture, tolerance = 0): number {
    if (other.width !== this.width || other.height !== this.height) throw new RangeError('The sizes differ')
    const differs = (at: number) => Math.abs(this.data[at] - other.data[at]) > tolerance
    let count = 0
    for (let at = 0; at < this.data.length; at += 4)
      if (differs(at) || differs(at + 1) || differs(at + 2) || differs(at + 3)) count++
    return count
  }
}

/** The largest difference in the channels that both colours have. */
export function colorDistance(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.slice(0, b.length).map((channel, i) => Math.abs(channel - b[i])))
}
