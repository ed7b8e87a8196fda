import type { ThreeEvent } from '@react-three/fiber'
import { Vector2 } from 'three'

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

/** Where the pointer is over a canvas, from −1 to 1. It holds under a CSS scale, and outside the canvas too. */
export function pointerOn(canvas: HTMLElement, { clientX, clientY }: PointerEvent): Vector2 {
  const { left, top, width, height } = canvas.getBoundingClientRect()
  return new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2)
}
