import type { Steering } from './steering.ts'

interface DragSpeeds {
  rotateSpeed: number
  panSpeed: number
}

/** Hears the user's input through whichever controls are steering. */
export class Drags {
  isDragging = false
  private stopListening: (() => void) | undefined
  private restoreSpeeds: (() => void) | undefined

  constructor(
    private readonly element: HTMLElement,
    private readonly onInput: () => void,
    private readonly onEnd: () => void,
  ) {}

  listenTo({ controls, events }: Steering): void {
    this.stop()
    const start = (): void => {
      this.isDragging = true
      this.restoreSpeeds ??= matchScale(controls, this.element)
      this.onInput()
    }
    const end = (): void => {
      this.endDrag()
      this.onEnd()
    }
    const listeners = Object.entries({
      [events.start]: start,
      [events.end]: end,
      ...(events.move && { [events.move]: this.onInput }),
    })
    for (const [type, listener] of listeners) controls.addEventListener(type, listener)
    this.stopListening = () => {
      for (const [type, listener] of listeners) controls.removeEventListener(type, listener)
    }
  }

  stop(): void {
    this.endDrag()
    this.stopListening?.()
  }

  private endDrag(): void {
    this.isDragging = false
    this.restoreSpeeds?.()
    this.restoreSpeeds = undefined
  }
}

/**
 * Orbit controls divide a drag in the window's pixels by the element's height in its own, and the two differ under
 * a CSS `zoom` or `scale`. This makes up for that, and returns the function that undoes it.
 */
function matchScale(controls: object, element: HTMLElement): (() => void) | undefined {
  const scale = element.getBoundingClientRect().height / element.clientHeight
  if (!('panSpeed' in controls) || !(scale > 0)) return undefined
  const { rotateSpeed, panSpeed } = controls as DragSpeeds
  Object.assign(controls, { rotateSpeed: rotateSpeed / scale, panSpeed: panSpeed / scale })
  return () => Object.assign(controls, { rotateSpeed, panSpeed })
}
