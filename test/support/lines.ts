import type { Picture } from './picture.ts'

/** A plain, opaque track with no light on it. */
export const SOLID = { color: 'red', trackOpacity: 1, repeat: 0, arcHeight: 0 }

/** The coverage in a column of pixels, which is the width of an opaque line that crosses it level. */
export function inkInColumn(picture: Picture, x: number): number {
  let ink = 0
  for (let y = 0; y < picture.height; y++) ink += picture.at(x, y)[3] / 255
  return ink
}

export const inked = (picture: Picture): number => picture.count(([, , , alpha]) => alpha > 0)

/** The column of the most opaque pixel in a row. */
export function brightestInRow(picture: Picture, y: number): number {
  const alphas = Array.from({ length: picture.width }, (_, x) => picture.at(x, y)[3])
  return alphas.indexOf(Math.max(...alphas))
}

/** How many pixels disagree with a stroke of the same points on a 2D canvas by more than `tolerance` of alpha. */
export function strokeMismatches(
  picture: Picture,
  points: number[][],
  width: number,
  tolerance = 110,
): number {
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!
  Object.assign(context, { lineWidth: width, lineJoin: 'round' })
  for (const [x, y] of points) context.lineTo(x, y)
  context.stroke()
  const { data } = context.getImageData(0, 0, picture.width, picture.height)
  // Ends are not antialiased along the line.
  const ends = [points[0], points.at(-1)!]
  return picture.count(
    ([, , , alpha], x, y) =>
      Math.abs(alpha - data[(y * picture.width + x) * 4 + 3]) > tolerance &&
      ends.every((end) => Math.hypot(end[0] - x, end[1] - y) > width / 2 + 2),
  )
}
