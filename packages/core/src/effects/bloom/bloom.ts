import {
  AlwaysDepth,
  type Camera,
  SRGBColorSpace,
  type Scene,
  type Texture,
  Vector2,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { copyCanvas } from '../../base/material/canvas-copy.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { COMPOSITE_FRAGMENT, SEED_FRAGMENT } from './bloom.glsl.ts'
import { keepsDepth, redrawDepth, testDepth } from '../../base/material/canvas-depth.ts'
import { GlowList } from './glow-list.ts'
import { Halo } from './halo.ts'
import { ScreenPass } from '../../base/material/screen-pass.ts'

export interface BloomOptions {
  /** Strength of every halo; 0 turns it off. @default 1 */
  intensity?: number
  /** How far halos spread, up to 4. At 1 they end at about a quarter of the picture's height. @default 0.5 */
  radius?: number
  /** Any pixel whose largest sRGB channel is above this, 0..1, glows too. Heat does not. @default none */
  threshold?: number
}

const BLOOM_DEFAULTS = { intensity: 1, radius: 0.5 }
/** A threshold that no pixel reaches. */
const NEVER = 1e3

const size = /* @__PURE__ */ new Vector2()
const NOTHING = /* @__PURE__ */ new Float32Array(4)

const texture = (): { value: Texture | null } => ({ value: null })

/** Adds halos to what glows, and leaves every other pixel as it was. */
export class Bloom extends KitObject<BloomOptions> {
  /** @internal */
  readonly halo = new Halo()
  /** @internal What glows, in a composer. */
  readonly lightTarget = new WebGLRenderTarget(1, 1, { colorSpace: SRGBColorSpace })
  private settings: BloomOptions & typeof BLOOM_DEFAULTS = BLOOM_DEFAULTS
  private readonly list = new GlowList()
  private readonly picture = texture()
  private readonly light = texture()
  private readonly threshold = { value: NEVER }
  private readonly seed = new ScreenPass(SEED_FRAGMENT, { picture: this.picture, threshold: this.threshold })
  private readonly seedWithDepth = new ScreenPass(
    SEED_FRAGMENT,
    { picture: texture(), threshold: this.threshold, depth: texture(), away: { value: 1 } },
    { defines: { COMPOSER: '' }, depthTest: true, depthWrite: true, depthFunc: AlwaysDepth },
  )
  private readonly composite = new ScreenPass(COMPOSITE_FRAGMENT, {
    picture: this.picture,
    light: this.light,
    halo: { value: this.halo.texture },
  })

  setOptions(options: BloomOptions): void {
    const settings = withDefaults(BLOOM_DEFAULTS, options)
    checkNumber('intensity', settings.intensity, { min: 0 })
    checkNumber('radius', settings.radius, { min: 0, max: 4 })
    checkNumber('threshold', settings.threshold, { min: 0 })
    this.settings = settings
    this.threshold.value = settings.threshold ?? NEVER
    this.requestFrame()
  }

  update(): void {}

  /** Call this in place of `renderer.render(scene, camera)`. */
  render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    // Where the canvas is about to be cleared, the test spoils nothing.
    if (keepsDepth(renderer) === undefined && willClearCanvas(renderer)) testDepth(renderer)
    renderer.render(scene, camera)
    this.addHalos(renderer, scene, camera)
  }

  /** @internal Call when the scene has just been rendered. */
  addHalos(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (renderer.getRenderTarget() !== null) return
    this.runPasses(renderer, scene, camera, () => this.drawOnCanvas(renderer, scene, camera))
  }

  /** @internal Fills `lightTarget` and `halo` from a composer's buffers. Returns whether anything glows. */
  renderHalo(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    picture: Texture,
    depth: Texture,
  ): boolean {
    const { uniforms } = this.seedWithDepth
    uniforms.picture.value = picture
    uniforms.depth.value = depth
    uniforms.away.value = camera.reversedDepth ? -1 : 1
    this.lightTarget.setSize(picture.width, picture.height)
    return this.runPasses(renderer, scene, camera, () => {
      this.seedWithDepth.draw(renderer, this.lightTarget)
      this.list.draw(renderer, scene, camera)
      this.halo.draw(renderer, this.lightTarget.texture, this.settings.radius, this.settings.intensity)
    })
  }

  dispose(): void {
    const { picture, light } = this
    for (const part of [this.halo, this.lightTarget, this.seed, this.seedWithDepth, this.composite])
      part.dispose()
    for (const copy of [picture, light]) copy.value?.dispose()
    picture.value = light.value = null
    this.list.clear()
  }

  private runPasses(renderer: WebGLRenderer, scene: Scene, camera: Camera, passes: () => void): boolean {
    if (this.settings.intensity === 0 || !isShown(this) || renderer.getContext().isContextLost()) return false
    const hasThreshold = this.settings.threshold != null
    if (!this.list.collect(scene, camera, hasThreshold) && !hasThreshold) return false
    const { autoClear, info } = renderer
    const { autoReset } = info
    // The frame's statistics then count these draws with the scene's.
    renderer.autoClear = info.autoReset = false
    try {
      passes()
    } finally {
      renderer.autoClear = autoClear
      info.autoReset = autoReset
    }
    return true
  }

  // The canvas has the scene's depth and its antialiasing, so the light is drawn there while the picture is put by.
  private drawOnCanvas(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (renderer.getDrawingBufferSize(size).x * size.y === 0) return
    copyCanvas(renderer, this.picture)
    if (!this.list.isEmpty && !keepsDepth(renderer)) {
      if (!renderer.getScissorTest()) testDepth(renderer)
      redrawDepth(renderer, scene, camera)
    }
    if (this.settings.threshold == null) clearToBlack(renderer)
    else this.seed.draw(renderer, null)
    this.list.draw(renderer, scene, camera)
    this.halo.draw(renderer, copyCanvas(renderer, this.light), this.settings.radius, this.settings.intensity)
    this.composite.draw(renderer, null)
  }
}

function willClearCanvas(renderer: WebGLRenderer): boolean {
  const { autoClear, autoClearColor, autoClearDepth } = renderer
  return (
    autoClear && autoClearColor && autoClearDepth && !renderer.getRenderTarget() && !renderer.getScissorTest()
  )
}

function clearToBlack(renderer: WebGLRenderer): void {
  const gl = renderer.getContext() as WebGL2RenderingContext
  gl.clearBufferfv(gl.COLOR, 0, NOTHING)
}
