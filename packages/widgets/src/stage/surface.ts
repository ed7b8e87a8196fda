import type { Camera, Object3D, WebGLRenderer } from 'three'
import { RendererSettings, type Tenant, getSharedRenderer } from './shared-renderer.ts'

/** A 2D canvas, and a `gl` that acts as a renderer of its own for it while drawing with the shared one. */
export class Surface implements Tenant {
  readonly shared = getSharedRenderer()
  readonly canvas = document.createElement('canvas')
  readonly gl: WebGLRenderer
  onScreen = false
  /** True while the viewer's loop draws, which ends the frame itself. */
  isInLoop = false
  /** Draws a render to the canvas. The viewer has its own way for its scene. */
  drawOnCanvas = (renderer: WebGLRenderer, scene: Object3D, camera: Camera): void =>
    renderer.render(scene, camera)
  private readonly context = this.canvas.getContext('2d')!
  private readonly settings = new RendererSettings()
  private width = 1
  private height = 1
  private pixelRatio = 1
  /** True from a frame's first render to the canvas until that frame is over. */
  private inFrame = false
  private hasNewPixels = false

  constructor() {
    const { renderer, defaults, tenants } = this.shared
    tenants.add(this)
    this.shared.current?.leave()
    defaults.load(renderer)
    renderer.clippingPlanes = []
    this.shared.current = this

    const own: Record<PropertyKey, unknown> = {
      dispose() {},
      forceContextLoss() {},
      setSize: (width: number, height: number) => this.resize(width, height, this.pixelRatio),
      setPixelRatio: (ratio: number) => this.resize(this.width, this.height, ratio),
      setDrawingBufferSize: this.resize,
      render: this.render,
    }
    this.gl = new Proxy(renderer, {
      get: (_, key) => {
        if (key === 'domElement') return this.present()
        // Fiber asks every root for this in `invalidate()`, which may be in the middle of another viewer's frame.
        if (key === 'xr') return renderer.xr
        if (Object.hasOwn(own, key)) return own[key]
        return Reflect.get(this.enter(), key)
      },
      set: (_, key, value) => Reflect.set(Object.hasOwn(own, key) ? own : this.enter(), key, value),
    })
  }

  get bufferWidth(): number {
    return this.onScreen || this.inFrame ? Math.max(1, Math.floor(this.width * this.pixelRatio)) : 0
  }

  get bufferHeight(): number {
    return this.onScreen || this.inFrame ? Math.max(1, Math.floor(this.height * this.pixelRatio)) : 0
  }

  /** Copies what has been drawn, if anything, to the visible canvas, and returns that canvas. */
  present(): HTMLCanvasElement {
    const { canvas, context, shared, bufferWidth: width, bufferHeight: height } = this
    if (this.hasNewPixels && !shared.isLost) {
      // Resized only now, so that the old picture stays up until the new one is ready.
      if (canvas.width !== width) canvas.width = width
      if (canvas.height !== height) canvas.height = height
      context.clearRect(0, 0, width, height)
      context.drawImage(shared.canvas, 0, shared.canvas.height - height, width, height, 0, 0, width, height)
    }
    this.hasNewPixels = false
    return canvas
  }

  /**
   * Chromium prints a canvas by replaying its last commands, whose clearing would erase the panel's background too.
   * After a read and one more command, it prints the pixels.
   */
  flattenForPrint(): void {
    void createImageBitmap(this.canvas, 0, 0, 1, 1).then((bitmap) => bitmap.close())
    this.context.drawImage(new OffscreenCanvas(1, 1).getContext('2d')!.canvas, 0, 0)
  }

  readonly endFrame = (): void => {
    this.present()
    this.inFrame = false
  }

  leave(): void {
    this.endFrame()
    this.settings.save(this.shared.renderer)
  }

  dispose(): void {
    const { shared } = this
    this.endFrame()
    shared.tenants.delete(this)
    if (shared.tenants.size === 0) shared.fitBuffer()
    this.canvas.remove()
    // Frees the pixels now rather than at the next garbage collection.
    this.canvas.width = 0
  }

  private enter(): WebGLRenderer {
    const { shared } = this
    if (shared.current !== this) {
      shared.current?.leave()
      shared.current = this
      shared.renderer.setDrawingBufferSize(this.width, this.height, this.pixelRatio)
      this.settings.load(shared.renderer)
    }
    return shared.renderer
  }

  private readonly resize = (width: number, height: number, pixelRatio: number): void => {
    const renderer = this.enter()
    if (width !== this.width || height !== this.height || pixelRatio !== this.pixelRatio) this.endFrame()
    this.width = width
    this.height = height
    this.pixelRatio = pixelRatio
    renderer.setDrawingBufferSize(width, height, pixelRatio)
    // Three rounds the viewport but floors the buffer; half a pixel more would cut off the top row.
    renderer.setViewport(
      0,
      0,
      Math.floor(width * pixelRatio) / pixelRatio,
      Math.floor(height * pixelRatio) / pixelRatio,
    )
  }

  // An effect may render several times in a frame, so the copy waits until the frame is over.
  private readonly render = (scene: Object3D, camera: Camera): void => {
    const renderer = this.enter()
    if (renderer.getRenderTarget() !== null) return renderer.render(scene, camera)
    if (!this.inFrame) {
      this.inFrame = true
      this.shared.fitBuffer()
      if (!this.isInLoop) queueMicrotask(this.endFrame)
      // The buffer still holds another tenant's picture.
      if (!renderer.autoClear) renderer.clear()
    }
    this.hasNewPixels = true
    this.drawOnCanvas(renderer, scene, camera)
  }
}
