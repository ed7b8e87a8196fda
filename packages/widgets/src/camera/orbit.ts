import { type Camera, MOUSE, TOUCH } from 'three'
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

/** The share of a glide that is left after a sixtieth of a second. */
const GLIDE_KEPT = 0.75
/** A glide ends at a step of this share of the target's distance, which is a fraction of a pixel. */
const LAST_STEP = 1e-4

export const prefersReducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)')

/** Orbit controls with keys, which leave the wheel and fingers to the page until their element has focus. */
export class Orbit {
  readonly controls: OrbitControls
  /** Fiber's default controls: these, the app's, or none. */
  private inCharge: object | null

  constructor(
    camera: Camera,
    private readonly element: HTMLElement,
    private readonly reset: () => void,
    signal: AbortSignal,
  ) {
    const controls = new OrbitControls(camera, element)
    this.inCharge = this.controls = controls
    controls.dampingFactor = 1 - GLIDE_KEPT
    controls.zoomToCursor = true

    let whileFocused: AbortController | undefined
    const onFocusChange = ({ type }: Event): void => {
      this.followFocus()
      whileFocused?.abort()
      if (type === 'blur') return
      whileFocused = new AbortController()
      // Looked up now, because the element may have been moved to another window.
      const page = element.ownerDocument.defaultView!
      // Dialogs that listen on the way down pass over a key that is marked as handled.
      page.addEventListener('keydown', (event) => this.isRelease(event) && event.preventDefault(), {
        capture: true,
        signal: whileFocused.signal,
      })
      // Transform controls clear `touch-action` after every press.
      page.addEventListener('pointerup', () => this.followFocus(), { signal: whileFocused.signal })
    }
    this.followFocus()
    for (const type of ['focus', 'blur']) element.addEventListener(type, onFocusChange, { signal })
    element.addEventListener('keydown', (event) => this.onKey(event), { signal })
    signal.addEventListener('abort', () => {
      whileFocused?.abort()
      // The controls find their document through the element, which may have left it by then.
      controls.dispose()
    })
  }

  /** These controls work only while they are the default, so that two sets never pull at one camera. */
  followDefault(controls: object | null): void {
    if (controls === this.inCharge) return
    this.inCharge = controls
    this.controls.enabled = controls === this.controls
    this.followFocus()
  }

  /** In a plan, whatever would turn the view moves it instead. */
  setTurnable(isTurnable: boolean): void {
    this.controls.enableRotate = isTurnable
    this.controls.mouseButtons.LEFT = isTurnable ? MOUSE.ROTATE : MOUSE.PAN
    this.followFocus()
  }

  get isReplaced(): boolean {
    return this.inCharge !== null && this.inCharge !== this.controls
  }

  private followFocus(): void {
    const { controls, element } = this
    const isActive = controls.enabled && element.matches(':focus')
    controls.enableZoom = isActive
    controls.touches = isActive
      ? { ONE: controls.enableRotate ? TOUCH.ROTATE : TOUCH.PAN, TWO: TOUCH.DOLLY_PAN }
      : {}
    if (!this.isReplaced) element.style.touchAction = isActive ? 'none' : 'auto'
  }

  private isPlainKey(event: KeyboardEvent): boolean {
    return event.composedPath()[0] === this.element && !event.ctrlKey && !event.metaKey && !event.altKey
  }

  private isRelease(event: KeyboardEvent): boolean {
    return event.key === 'Escape' && this.controls.enabled && this.isPlainKey(event)
  }

  private onKey(event: KeyboardEvent): void {
    const { controls } = this
    const { key, shiftKey } = event
    if (!this.isPlainKey(event)) return
    const arrow = ARROWS[key]
    if (this.isRelease(event)) {
      event.stopPropagation()
      passFocusToParent(this.element)
    } else if (key === 'Home' && (controls.enabled || this.isReplaced)) this.reset()
    else if (controls.enabled && (arrow || ['+', '=', '-', '_'].includes(key))) {
      controls.dispatchEvent({ type: 'start' })
      if (!arrow) step(controls, 'dollyIn', '+='.includes(key) ? KEY_ZOOM : 1 / KEY_ZOOM)
      else if (shiftKey || !controls.enableRotate)
        step(controls, 'pan', arrow[0] * KEY_PAN_PIXELS, arrow[1] * KEY_PAN_PIXELS)
      else if (arrow[0]) step(controls, 'rotateLeft', arrow[0] * KEY_TURN_RADIANS)
      else step(controls, 'rotateUp', arrow[1] * KEY_TURN_RADIANS)
      controls.dispatchEvent({ type: 'end' })
    } else return
    event.preventDefault()
  }
}

/** Calls one of the controls' moves. In three 0.180 they are still private, with an underscore. */
function step(
  controls: OrbitControls,
  move: 'dollyIn' | 'pan' | 'rotateLeft' | 'rotateUp',
  ...amounts: number[]
): void {
  const method: ((...amounts: number[]) => void) | undefined = Reflect.get(controls, move)
  if (method) return method.apply(controls, amounts)
  Reflect.get(controls, `_${move}`).apply(controls, amounts)
  controls.update()
}

/** After a plain `blur()` the next key would start at the body, and miss a modal that listens on its own element. */
function passFocusToParent(element: HTMLElement): void {
  const parent = element.parentElement!
  parent.tabIndex = -1
  parent.addEventListener('blur', () => parent.removeAttribute('tabindex'), { once: true })
  parent.focus({ preventScroll: true })
}

/** `controls.update()`, less its rounding, for which labels and terrains would be laid out again under a still camera. */
export function updateOrbit(controls: OrbitControls, milliseconds = 0): void {
  const { object, target } = controls
  const [lastPosition, lastTarget] = [object.position.clone(), target.clone()]
  // Three's glide counts frames, and would take many seconds on a slow machine.
  controls.dampingFactor = 1 - GLIDE_KEPT ** Math.max(1, (milliseconds * 60) / 1000)
  controls.update()
  const moved = lastPosition.distanceTo(object.position) + lastTarget.distanceTo(target)
  if (moved <= (lastPosition.length() + lastTarget.length()) * ROUNDING) {
    object.position.copy(lastPosition)
    object.lookAt(target.copy(lastTarget))
  } else if (moved < object.position.distanceTo(target) * LAST_STEP) {
    controls.dampingFactor = 1
    controls.update()
  }
}
