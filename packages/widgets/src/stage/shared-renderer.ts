import { Color, Vector4, WebGLRenderer } from 'three'
import { ignoreStaleHandles } from './stale-handles.ts'

const RENDERER_SETTINGS = [
  'autoClear',
  'autoClearColor',
  'autoClearDepth',
  'autoClearStencil',
  'clippingPlanes',
  'localClippingEnabled',
  'outputColorSpace',
  'sortObjects',
  'toneMapping',
  'toneMappingExposure',
  'transmissionResolutionScale',
]
const SHADOW_SETTINGS = ['enabled', 'type', 'autoUpdate', 'needsUpdate']

function copyKeys(keys: string[], from: object, to: object): void {
  const source = from as Record<string, unknown>
  const target = to as Record<string, unknown>
  // Some setters reach into the context, so equal values are not written.
  for (const key of keys) if (target[key] !== source[key]) target[key] = source[key]
}

/** All that one viewer may set on a renderer, kept while another has its turn. */
export class RendererSettings {
  private readonly plain = {}
  private readonly shadows = {}
  private readonly clearColor = new Color()
  private readonly viewport = new Vector4()
  private readonly scissor = new Vector4()
  private clearAlpha = 0
  private scissorTest = false

  save(renderer: WebGLRenderer): this {
    copyKeys(RENDERER_SETTINGS, renderer, this.plain)
    copyKeys(SHADOW_SETTINGS, renderer.shadowMap, this.shadows)
    renderer.getClearColor(this.clearColor)
    renderer.getViewport(this.viewport)
    renderer.getScissor(this.scissor)
    this.clearAlpha = renderer.getClearAlpha()
    this.scissorTest = renderer.getScissorTest()
    return this
  }

  load(renderer: WebGLRenderer): void {
    copyKeys(RENDERER_SETTINGS, this.plain, renderer)
    copyKeys(SHADOW_SETTINGS, this.shadows, renderer.shadowMap)
    renderer.setRenderTarget(null)
    renderer.setClearColor(this.clearColor, this.clearAlpha)
    renderer.setViewport(this.viewport)
    renderer.setScissor(this.scissor)
    renderer.setScissorTest(this.scissorTest)
  }
}

/** One user of the shared renderer. */
export interface Tenant {
  /** The pixels it needs in the drawing buffer; 0 while it is off screen. */
  readonly bufferWidth: number
  readonly bufferHeight: number
  /** Called before the renderer passes to another tenant. */
  leave(): void
}

export class NoWebGLError extends Error {}

/** The page's one WebGL context. Tenants draw in turn into the lower left corner of its buffer. */
export class SharedRenderer {
  readonly canvas = document.createElement('canvas')
  readonly renderer: WebGLRenderer
  readonly defaults: RendererSettings
  readonly tenants = new Set<Tenant>()
  current: Tenant | undefined

  constructor() {
    const { canvas } = this
    const context = canvas.getContext('webgl2', { antialias: true, powerPreference: 'high-performance' })
    if (!context) throw new NoWebGLError('Twinglow: WebGL 2 is not available.')
    ignoreStaleHandles(context)
    // Three resizes only this stand-in, so it can take each tenant's size without reallocating the buffer.
    const standIn = {
      width: 1,
      height: 1,
      style: {},
      addEventListener: canvas.addEventListener.bind(canvas),
      removeEventListener: canvas.removeEventListener.bind(canvas),
    }
    this.renderer = new WebGLRenderer({ canvas: standIn as unknown as HTMLCanvasElement, context })
    this.renderer.setClearAlpha(0)
    this.defaults = new RendererSettings().save(this.renderer)
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost()
  }

  /** Makes the buffer just large enough for every tenant on screen. */
  fitBuffer(): void {
    const tenants = [...this.tenants]
    const width = Math.max(1, ...tenants.map(({ bufferWidth }) => bufferWidth))
    const height = Math.max(1, ...tenants.map(({ bufferHeight }) => bufferHeight))
    if (this.canvas.width !== width) this.canvas.width = width
    if (this.canvas.height !== height) this.canvas.height = height
  }
}

let shared: SharedRenderer | undefined

/** It outlives its tenants, so that a route change makes no new context, and is replaced only when lost. */
export function getSharedRenderer(): SharedRenderer {
  if (!shared || shared.isLost) shared = new SharedRenderer()
  return shared
}
