import { createContext, useContext } from 'react'
import type { HeatField } from '#core/heat/heat-field.ts'
import { Signal } from '#core/base/signal.ts'

/** Fires after a scene component has come or gone. React itself gives no notice that a ref was filled. */
export const refsChanged = /* @__PURE__ */ new Signal()

/** What a component has to say about the place under the pointer. Text is shown as text. */
export interface Tooltip {
  /** The part's or the row's name. */
  title?: string
  /** The value on display, or null where no reading reaches. Left out where there is no value to give. */
  value?: number | null
  unit?: string
  /** A CSS colour for the swatch. */
  color?: string
  /** The nearest sensor and its own reading. */
  sensor?: { id: string; value: number | null }
}

/** What scene components tell the `<Viewer>` around them, since DOM cannot render under fiber. */
export interface ViewerHost {
  /** True while endless animation is to stand still. */
  readonly reducesMotion: boolean
  /** Makes a field known to legends. Returns the function that withdraws it. */
  addField(field: HeatField): () => void
  /** Shows an error in the viewer's panel, with the scene still mounted. Null withdraws the owner's error. */
  setError(owner: object, error: Error | null): void
  /** `share` is 0..1, or NaN while the size is unknown. Null ends the owner's loading. */
  setLoading(owner: object, share: number | null): void
  /** Null hides the tooltip, if it is this owner's. */
  setTooltip(owner: object, tooltip: Tooltip | null): void
}

export const ViewerHostContext = createContext<ViewerHost | null>(null)

/** Null in a plain fiber `<Canvas>`. */
export function useViewerHost(): ViewerHost | null {
  return useContext(ViewerHostContext)
}
