import { THEME_VARIABLES } from '../config/theme.ts'

/** Draws an element as an image. It works for the kit's own DOM, whose styles are all inline. */
async function toImage(element: HTMLElement, width: number, height: number): Promise<HTMLImageElement> {
  const markup = new XMLSerializer().serializeToString(element)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  return image
}

/** A PNG of the panel's background, the scene and the legends, each where it stands on screen, and of a `caption` that places itself. */
export async function pictureOf(
  panel: HTMLElement,
  scene: HTMLCanvasElement,
  caption?: HTMLElement,
): Promise<Blob> {
  const { clientWidth, clientHeight } = panel
  if (clientWidth * clientHeight === 0)
    throw new Error('Twinglow: a hidden viewer has no size to take a picture at.')
  const { width, height } = scene
  const context = new OffscreenCanvas(width, height).getContext('2d')!
  // Now, since the next frame may come before the images below are decoded.
  context.drawImage(scene, 0, 0)

  const computed = getComputedStyle(panel)
  const createLayer = (): HTMLElement => {
    const layer = document.createElement('div')
    layer.style.cssText = `position:relative;width:${clientWidth}px;height:${clientHeight}px;color:${computed.color}`
    for (const name of THEME_VARIABLES) layer.style.setProperty(name, computed.getPropertyValue(name))
    return layer
  }
  const background = createLayer()
  background.style.background = computed.background
  const legends = createLayer()
  if (caption) legends.append(caption)
  const panelBox = panel.getBoundingClientRect()
  const scale = panelBox.width / panel.offsetWidth
  for (const legend of panel.querySelectorAll<HTMLElement>('[data-twinglow-legend]')) {
    const { left, top } = legend.getBoundingClientRect()
    const copy = legends.appendChild(legend.cloneNode(true) as HTMLElement)
    copy.style.cssText += `;position:absolute;margin:0;width:${legend.offsetWidth}px;left:${(left - panelBox.left) / scale}px;top:${(top - panelBox.top) / scale}px`
  }

  context.drawImage(await toImage(legends, clientWidth, clientHeight), 0, 0, width, height)
  context.globalCompositeOperation = 'destination-over'
  context.drawImage(await toImage(background, clientWidth, clientHeight), 0, 0, width, height)
  return context.canvas.convertToBlob()
}
