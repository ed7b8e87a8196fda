import type { ThreeEvent } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { Object3D } from 'three'

/** The layers that want one answer to the pointer. Fiber tells all along the ray, but a person means the one in front. */
export class Contenders {
  private readonly layers = new WeakSet<Object3D>()

  readonly useEntry = (layer: Object3D, contends: boolean): void => {
    useLayoutEffect(() => {
      if (!contends) return
      this.layers.add(layer)
      return () => void this.layers.delete(layer)
    }, [layer, contends])
  }

  /** Layers at one distance are all in front, as is heat with the buildings that it paints. */
  isCovered({ intersections, eventObject: own, distance }: ThreeEvent<MouseEvent>): boolean {
    return intersections.some(
      (other) => other.distance < distance && other.eventObject !== own && this.layers.has(other.eventObject),
    )
  }
}
