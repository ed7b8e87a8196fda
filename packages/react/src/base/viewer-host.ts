import { createContext, useContext } from 'react'
import type { Box3, Object3D } from 'three'
import type { Layer, Tooltip } from '#core/contract/layer.ts'
import type { HeatAlarms } from '#core/heat/heat-alarms.ts'
import type { PartHost } from '#core/model/part-places.ts'
import { Signal } from '#core/base/signal.ts'

/** Fires after a scene component has come or gone. React itself gives no notice that a ref was filled. */
export const refsChanged = /* @__PURE__ */ new Signal()

/** What scene components tell the `<Viewer>` around them, since DOM cannot render under fiber. */
export interface ViewerHost {
  /** True while endless animation is to stand still. */
  readonly reducesMotion: boolean
  /** Whether the scene has failed or is starting over, so that what unmounts now is expected back. */
  readonly isInterrupted: boolean
  /** Alarms that go on while their component is gone, until its next mount takes them over. */
  readonly leftAlarms: Set<HeatAlarms<unknown>>
  /** Asks for a frame in which only what moves is out of date. */
  requestMotion(): void
  /** Asks for a frame in which solid things have other colours: all, or those in a box of the world. */
  requestColors(painter: Object3D, box?: Box3): void
  /** Makes a layer known to legends, timelines, flights and the viewer's states. Returns the function that withdraws it. */
  addLayer(layer: Layer): () => void
  /** Makes a model's parts known to pins and flights. Returns the function that withdraws it. */
  addModel(model: PartHost): () => void
  /** Shows an error in the viewer's panel, with the scene still mounted. Null withdraws the owner's error. */
  setError(owner: object, error: Error | null): void
  /** `share` is 0..1, or NaN while the size is unknown. Null ends the owner's loading. */
  setLoading(owner: object, share: number | null): void
  /** Of the layers under the pointer, the one at the least `distance` from the camera shows its tooltip. */
  setTooltip(owner: object, tooltip: Tooltip | undefined, distance?: number): void
}

export const ViewerHostContext = createContext<ViewerHost | null>(null)

/** Null in a plain fiber `<Canvas>`. */
export function useViewerHost(): ViewerHost | null {
  return useContext(ViewerHostContext)
}
