import { type Camera, TOUCH } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'

const KEY_TURN_RADIANS = Math.PI / 24
const KEY_PAN_PIXELS = 32
const KEY_ZOOM = 0.85
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

/** A move of less than this share of the coordinates' size is rounding. */
const ROUNDING = 1e-13

export const prefersReducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)')

/** Orbit controls with keys, which leave the wheel and fingers to the page until their element has focus. */
export function createOrbit(
  camera: Camera,
  element: HTMLElement,
  reset: () => void,
  signal: AbortSignal,
): OrbitControls {
  const controls = new OrbitControls(camera, element)
  controls.dampingFactor = 0.25
  controls.zoomToCursor = true

  const followFocus = (): void => {
    const isActive = controls.enabled && element.matches(':focus')
    controls.enableZoom = isActive
    controls.touches = isActive ? { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN } : {}
    element.style.touchAction = isActive ? 'none' : 'auto'
  }
  const onKey = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event
    if (!controls.enabled || event.target !== element || event.ctrlKey || event.metaKey || event.altKey)
      return
    if (key === 'Escape') return element.blur()
    const arrow = ARROWS[key]
    if (key === 'Home') reset()
    else if (arrow || ['+', '=', '-', '_'].includes(key)) {
      controls.dispatchEvent({ type: 'start' })
      if (!arrow) controls.dollyIn('+='.includes(key) ? KEY_ZOOM : 1 / KEY_ZOOM)
      else if (shiftKey) controls.pan(arrow[0] * KEY_PAN_PIXELS, arrow[1] * KEY_PAN_PIXELS)
      else if (arrow[0]) controls.rotateLeft(arrow[0] * KEY_TURN_RADIANS)
      else controls.rotateUp(arrow[1] * KEY_TURN_RADIANS)
      controls.dispatchEvent({ type: 'end' })
    } else return
    event.preventDefault()
  }

  followFocus()
  for (const type of ['focus', 'blur']) element.addEventListener(type, followFocus, { signal })
  element.addEventListener('keydown', onKey, { signal })
  // The controls find their document through the element, which may have left it by then.
  signal.addEventListener('abort', () => controls.dispose())
  return controls
}

/** `controls.update()`, less its rounding, for which labels and terrains would be laid out again under a still camera. */
export function updateOrbit(controls: OrbitControls): void {
  const { object, target } = controls
  const [lastPosition, lastTarget] = [object.position.clone(), target.clone()]
  controls.update()
  const moved = lastPosition.distanceTo(object.position) + lastTarget.distanceTo(target)
  if (moved > (lastPosition.length() + lastTarget.length()) * ROUNDING) return
  object.position.copy(lastPosition)
  object.lookAt(target.copy(lastTarget))
}
