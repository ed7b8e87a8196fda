import { AdditiveBlending, NormalBlending } from 'three'
import { checkChoice, checkNumber, optionError, withDefaults } from '../../base/options.ts'

export type VideoFit = 'cover' | 'contain' | 'fill'

export interface VideoOptions {
  /** A URL, a stream or an element. An element keeps its own settings. Left out, only the poster shows. */
  src?: string | MediaStream | HTMLVideoElement | null
  /** The URL of a picture to show until the video plays, or if it cannot. @default none */
  poster?: string
  /** As CSS `object-fit`. @default 'cover' for a background, 'fill' for a material */
  fit?: VideoFit
  /** With `"additive"`, black is clear. @default 'normal' for a background, 'additive' for a material */
  blending?: 'normal' | 'additive' | typeof NormalBlending | typeof AdditiveBlending
  /** 0..1. @default 1 */
  opacity?: number
  /** Browsers start only a muted video without a touch. @default true */
  muted?: boolean
  /** @default true */
  loop?: boolean
  /** The video or the poster could not be loaded. @default a console warning */
  onError?: (error: Error) => void
}

const VIDEO_DEFAULTS = { opacity: 1, muted: true, loop: true }
export const BACKGROUND_DEFAULTS = { fit: 'cover', blending: 'normal' } as const
export const MATERIAL_DEFAULTS = { fit: 'fill', blending: 'additive' } as const

export type VideoSettings = VideoOptions & typeof VIDEO_DEFAULTS & { fit: VideoFit; isAdditive: boolean }

/** `instanceof` would refuse an element of a pop-up, which has classes of its own. */
export const isVideoElement = (src: unknown): src is HTMLVideoElement =>
  (src as Element).localName === 'video'

export function readVideoOptions(
  options: VideoOptions,
  defaults: Required<Pick<VideoOptions, 'fit' | 'blending'>>,
): VideoSettings {
  const settings = withDefaults({ ...VIDEO_DEFAULTS, ...defaults }, options)
  const { src, poster, blending } = settings
  if (src && typeof src !== 'string' && !(src instanceof MediaStream) && !isVideoElement(src))
    throw optionError('src', 'a URL, a MediaStream or a video element', src)
  if (poster != null && typeof poster !== 'string') throw optionError('poster', 'a URL', poster)
  checkChoice('fit', settings.fit, ['cover', 'contain', 'fill'])
  if (blending !== NormalBlending && blending !== AdditiveBlending)
    checkChoice('blending', blending, ['normal', 'additive'])
  checkNumber('opacity', settings.opacity, { min: 0, max: 1 })
  return { ...settings, isAdditive: blending === 'additive' || blending === AdditiveBlending }
}
