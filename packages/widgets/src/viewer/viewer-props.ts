import type { CSSProperties, ReactNode, Ref } from 'react'
import type { Vector3 } from 'three'
import { type Point, requirePoint } from '#core/data/point.ts'
import { checkChoice, checkNumber, optionError } from '#core/base/options.ts'
import type { Named } from '../camera/locate.ts'
import type { WidgetSettings } from '../config/widget-config.tsx'

const VIEW_KINDS = ['perspective', 'orthographic', 'plan'] as const

export type ViewKind = (typeof VIEW_KINDS)[number]

const QUALITIES = ['low', 'medium', 'high'] as const

export type Quality = (typeof QUALITIES)[number]

type Triple = [x: number, y: number, z: number]

export const VIEWER_DEFAULTS = {
  view: 'perspective' as ViewKind,
  viewCube: false,
  controls: true,
  autoRotate: false as boolean | number,
  toolbar: true,
  tooltip: true,
  lights: true,
  quality: 'high' as Quality,
  frameloop: 'demand' as const,
  maxPixelRatio: 2,
  fov: 32,
  /** Where the camera stands until there is something to frame. */
  position: [3, 3, 5] as Triple,
  flightDuration: 0.8,
}

/** All in world coordinates. Whatever is left out comes from framing the content. */
export interface CameraOptions {
  position?: Point
  /** What the camera looks at and turns around. */
  target?: Point
  /** The side from which to frame the content, as a vector towards the camera: `[0, 1, 0]` is a plan. */
  direction?: Point
  /** Vertical field of view, in degrees. @default 32 */
  fov?: number
}

/** Where the camera is and what it looks at, in world coordinates. */
export interface CameraView {
  position: Triple
  target: Triple
}

/** Parts, a layer's row, a place in the scene's `<Geo>`, a view, or a point in world coordinates. */
export type Destination =
  | Named
  | { lngLat: Point }
  | { position: Point; target?: Point }
  | { position?: Point; target: Point }
  | Point

export interface ViewerHandle {
  /** A PNG of the panel with its background and legends, once it has loaded. */
  toBlob(): Promise<Blob>
  /**
   * Waits for loading, then flies for `duration` seconds (0.8). Resolves to true on arrival, and to false if it is
   * interrupted or the viewer unmounts. Rejects if there is no such row or part.
   */
  flyTo(destination: Destination, options?: { duration?: number }): Promise<boolean>
  /** The view just now, in the form that `flyTo` and `camera` take. */
  getView(): CameraView
  /** Frames the content as it is now. */
  resetView(): Promise<void>
}

export interface ViewerProps extends WidgetSettings {
  /** Scene components, any fiber elements, `<Legend>` and `<Overlay>`. */
  children?: ReactNode
  /** Where the camera starts. When this changes, the camera flies there. @default framed on the content */
  camera?: CameraOptions
  /** `"orthographic"` has no foreshortening, and `"plan"` is that from straight above. @default 'perspective' */
  view?: ViewKind
  /** Shows a cube whose faces, edges and corners turn the camera to that side. A plan has none. @default false */
  viewCube?: boolean
  /** Orbit controls for mouse, touch and keys. They step aside for controls that you make fiber's default. @default true */
  controls?: boolean
  /** Turns around the content on the scene's clock. A number is turns per minute; `true` is 1. @default false */
  autoRotate?: boolean | number
  /** Stops inertia, flights, `autoRotate` and endless effects. @default the user's `prefers-reduced-motion` */
  reducedMotion?: boolean
  /** Shows the buttons for reset, full screen and PNG. @default true */
  toolbar?: boolean
  /** Shows the value under the pointer. @default true */
  tooltip?: boolean
  /** A key light and a generated studio environment. @default true */
  lights?: boolean
  /** Ambient occlusion, edges and a ground shadow. `"medium"` draws them in one pass, and `"low"` leaves them out. @default 'high' */
  quality?: Quality
  /** `"always"` draws every frame while on screen, for `useFrame` code that never invalidates. @default 'demand' */
  frameloop?: 'demand' | 'always'
  /** The most pixels to draw per CSS pixel. @default 2 */
  maxPixelRatio?: number
  /** The panel's name for screen readers and for the saved picture. @default '3D view' */
  label?: string
  /** Called with whatever the error panel shows. */
  onError?: (error: Error) => void
  /** For the panel's element. */
  className?: string
  /** For the panel's element. By default it fills its parent, or is 16:10 if that has no height. */
  style?: CSSProperties
  ref?: Ref<ViewerHandle>
}

export function readVector(name: string, point: Point | undefined): Vector3 | undefined {
  return point == null ? undefined : requirePoint(name, point)
}

export function checkViewerProps({
  camera,
  view,
  autoRotate,
  quality,
  frameloop,
  maxPixelRatio,
}: ViewerProps): void {
  checkNumber('camera.fov', camera?.fov, { above: 0, max: 170 })
  for (const key of ['position', 'target', 'direction'] as const) {
    if (readVector(`camera.${key}`, camera?.[key])?.length() === 0 && key === 'direction')
      throw optionError('camera.direction', 'a vector with a length', camera?.direction)
  }
  if (typeof autoRotate !== 'boolean') checkNumber('autoRotate', autoRotate)
  checkNumber('maxPixelRatio', maxPixelRatio, { above: 0 })
  if (view != null) checkChoice('view', view, VIEW_KINDS)
  if (quality != null) checkChoice('quality', quality, QUALITIES)
  if (frameloop) checkChoice('frameloop', frameloop, ['demand', 'always'])
}
