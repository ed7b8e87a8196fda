/** The product of the turns and scales that CSS gives an element and its ancestors. */
function transformOf(element: Element | null): DOMMatrix {
  if (!element) return new DOMMatrix()
  const { rotate, scale, transform } = getComputedStyle(element)
  const own = new DOMMatrix()
  // A turn about another axis starts with that axis, and is read as none.
  if (/^\S+deg$/.test(rotate)) own.rotateSelf(parseFloat(rotate))
  if (scale && scale !== 'none') own.scaleSelf(...scale.split(' ').slice(0, 2).map(Number))
  if (transform && transform !== 'none') own.multiplySelf(new DOMMatrix(transform))
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host
  return transformOf(parent).multiplySelf(own)
}

/**
 * Maps an element's own CSS pixels, counted from its middle, to client coordinates. The element's rectangle settles
 * the place and the size, under any `zoom` or scale. Its ancestors' styles only tell how it is turned in there.
 */
export function placementOnScreen(element: HTMLElement): DOMMatrix {
  const { left, top, width, height } = element.getBoundingClientRect()
  const { offsetWidth, offsetHeight } = element
  const { a, b, c, d } = transformOf(element)
  const across = width / (Math.abs(a) * offsetWidth + Math.abs(c) * offsetHeight)
  const down = height / (Math.abs(b) * offsetWidth + Math.abs(d) * offsetHeight)
  return new DOMMatrix([a * across, b * down, c * across, d * down, left + width / 2, top + height / 2])
}
