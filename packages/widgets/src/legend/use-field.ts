import { type RefObject, useCallback, useContext, useSyncExternalStore } from 'react'
import type { HeatField } from '#core/heat/heat-field.ts'
import { refsChanged } from '#react/binding/viewer-host.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'

type FieldOwner = { readonly field: HeatField } | HeatField

/** The ref of a heat component, or the object in it. */
export type FieldSource = RefObject<FieldOwner | null | undefined> | FieldOwner | null

function fieldOf(source: FieldSource | undefined): HeatField | undefined {
  const owner = source && 'current' in source ? source.current : source
  return (owner && 'field' in owner ? owner.field : owner) ?? undefined
}

const none = (): undefined => undefined

/** The given field, or else the first in the viewer around. The caller follows its scale and unit. */
export function useField(source: FieldSource | undefined): HeatField | undefined {
  const state = useContext(ViewerContext)?.state
  const field = useSyncExternalStore(
    refsChanged.subscribe,
    () => (source === undefined ? state?.fields[0] : fieldOf(source)),
    none,
  )
  const subscribe = useCallback((onChange: () => void) => field?.changed.subscribe(onChange) ?? none, [field])
  // New readings alone change nothing that a legend shows.
  useSyncExternalStore(subscribe, () => field?.colorScale, none)
  useSyncExternalStore(subscribe, () => (field?.summary?.sensors ? field.unit : undefined), none)
  return field
}
