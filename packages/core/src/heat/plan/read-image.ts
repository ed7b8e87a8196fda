import type { Pixels } from './ink.ts'

/** A drawing's own size: in pixels, or in an SVG's units. */
export interface DrawingSize {
  width: number
  height: number
}

interface Decoded extends DrawingSize {
  image: ImageBitmap | HTMLImageElement
}

/** Decodes a file into at most `maxSide` pixels along a side. An error's message is the cause alone. */
export async function readImage(
  file: ArrayBuffer,
  maxSide: number,
): Promise<{ size: DrawingSize; pixels: Pixels }> {
  // Servers and signed URLs often give no type and no extension.
  const isMarkup = /^\s*</.test(new TextDecoder().decode(file.slice(0, 256)))
  const { image, ...size } = await (isMarkup ? decodeSvg(file) : decodeBitmap(file))
  const scale = Math.min(isMarkup ? Infinity : 1, maxSide / Math.max(size.width, size.height))
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)))
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  if (image instanceof ImageBitmap) image.close()
  return { size, pixels: context.getImageData(0, 0, width, height) }
}

async function decodeBitmap(file: ArrayBuffer): Promise<Decoded> {
  const image = await createImageBitmap(new Blob([file])).catch((cause) => {
    throw new Error('it is not a PNG, JPEG or SVG image, or it is damaged', { cause })
  })
  return { image, width: image.width, height: image.height }
}

async function decodeSvg(file: ArrayBuffer): Promise<Decoded> {
  const text = new TextDecoder().decode(file).trimStart()
  if (/^<(!doctype )?html/i.test(text)) throw new Error('the server sent an HTML page, and not an image')
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml')
  const svg = parsed.documentElement
  if (!(svg instanceof SVGSVGElement) || parsed.querySelector('parsererror'))
    throw new Error('it is not a well-formed SVG image')
  const box = svg.viewBox.baseVal
  const hasBox = box?.width > 0 && box.height > 0
  if (hasBox) {
    // Else a browser gives it the shape of its `width` and `height`, or of a default, and pads the drawing to fit.
    svg.setAttribute('preserveAspectRatio', 'none')
    for (const side of ['width', 'height']) svg.setAttribute(side, '1000')
  } else if (
    [svg.width, svg.height].some(({ baseVal }) => baseVal.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE)
  )
    throw new Error('the SVG has neither a viewBox nor a width and a height')
  // As an image it runs no script and fetches nothing. From a blob, one with a <foreignObject> could not be read back.
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
  await image.decode()
  const { width, height } = hasBox ? box : image
  return { image, width, height }
}
