/**
 * Keeps the scene's element at its present size, and scales it into whatever room paper gives the panel. Printing has no frame
 * in which to follow a new size, and DOM in the scene must stay on its point. Returns the function that ends this.
 */
export function holdLayout(element: HTMLElement): () => void {
  const { clientWidth: width, clientHeight: height, style } = element
  const panel = element.parentElement!.style
  const [before, containerBefore] = [style.cssText, panel.containerType]
  // The tangent of this angle is a ratio of two lengths, which CSS cannot divide everywhere.
  const scale = `min(tan(atan2(100cqw, ${width}px)), tan(atan2(100cqh, ${height}px)))`
  if (width * height > 0) {
    panel.containerType = 'size'
    const size = { width: `${width}px`, height: `${height}px` }
    Object.assign(style, { ...size, inset: '50% auto auto 50%', translate: '-50% -50%', scale })
  }
  return () => {
    // Whether the scene is hidden may have changed meanwhile.
    const { visibility } = style
    Object.assign(style, { cssText: before, visibility })
    panel.containerType = containerBefore
  }
}
