import { OneFactor, OneMinusSrcAlphaFactor, type Texture, Vector2, VideoTexture } from 'three'
import { Backdrop, BackgroundMesh } from '../backdrop/backdrop.ts'
import { BACKGROUND_DEFAULTS, type VideoFit, type VideoOptions, readVideoOptions } from './options.ts'
import { VideoSource } from './video-source.ts'
import { BACKGROUND_FRAGMENT } from './video.glsl.ts'

/** A video behind the scene, in its true colours. */
export class VideoBackground extends Backdrop<VideoOptions> {
  private readonly source = new VideoSource(() => this.requestFrame())
  private fit: VideoFit = BACKGROUND_DEFAULTS.fit
  private readonly uniforms = {
    map: { value: null as Texture | null },
    span: { value: new Vector2() },
    opacity: { value: 1 },
    isVideo: { value: false },
    isAdditive: { value: false },
  }
  private readonly screen = new BackgroundMesh(BACKGROUND_FRAGMENT, this.uniforms)

  constructor() {
    super()
    const { screen } = this
    // Under an ambient background, if there are both.
    screen.renderOrder--
    screen.visible = false
    screen.material.onBeforeRender = () =>
      void this.source.span(this.fit, screen.material.uniforms.aspect.value, this.uniforms.span.value)
    this.add(screen)
  }

  /** The element that plays, for its own controls and events. */
  get video(): HTMLVideoElement | undefined {
    return this.source.element
  }

  setOptions(options: VideoOptions): void {
    const settings = readVideoOptions(options, BACKGROUND_DEFAULTS)
    this.source.set(settings)
    this.fit = settings.fit
    this.uniforms.opacity.value = settings.opacity
    this.uniforms.isAdditive.value = settings.isAdditive
    this.screen.material.blendDst = settings.isAdditive ? OneFactor : OneMinusSrcAlphaFactor
    this.requestFrame()
  }

  update(time: number, still?: boolean, held?: boolean): void {
    this.source.follow(time, still, held)
    const { texture } = this.source
    this.uniforms.map.value = texture
    this.uniforms.isVideo.value = texture instanceof VideoTexture
    this.screen.visible = texture !== null
  }

  dispose(): void {
    this.source.dispose()
    this.screen.dispose()
    this.screen.visible = false
  }
}
