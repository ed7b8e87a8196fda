import type { ThreeEvent } from '@react-three/fiber'
import { Vector2 } from 'three'
import { placementOnScreen } from './placement-on-screen.ts'

/** A pointer that moved further than this between press and release was orbiting, in CSS pixels. */
export const CLICK_SLOP = 4

/** Fiber calls a handler for every surface along the ray. Only the one in front is on display. */
export function isFirstHit(event: ThreeEvent<MouseEvent>): boolean {
  const first = event.intersections.find(({ eventObject }) => eventObject === event.eventObject)!
  return (
    first.object === event.object &&
    first.distance === event.distance &&
    first.instanceId === event.instanceId
  )
}

/** A click on the surface in front, and not the end of a drag. */
export function isClick(event: ThreeEvent<MouseEvent>): boolean {
  return isFirstHit(event) && event.delta <= CLICK_SLOP
}

/** Where the pointer is over a canvas, from −1 to 1. It holds under CSS zoom, scale and turns, and outside the canvas too. */
export function pointerOn(canvas: HTMLElement, { clientX, clientY }: MouseEvent): Vector2 {
  const { x, y } = placementOnScreen(canvas).invertSelf().transformPoint({ x: clientX, y: clientY })
  return new Vector2((2 * x) / canvas.offsetWidth, (-2 * y) / canvas.offsetHeight)
}
