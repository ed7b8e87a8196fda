import { type RefObject, useCallback, useContext, useSyncExternalStore } from 'react'
import type { Object3D } from 'three'
import type { ValueScale } from '#core/scale/value-scale.ts'
import type { HeatField } from '#core/heat/heat-field.ts'
import { optionError } from '#core/base/options.ts'
import { refsChanged } from '#react/base/viewer-host.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'

type Scaled = HeatField | ValueScale
/** What both kinds have. It names no row type, so that a ref to a component with rows of any type fits. */
type AnyScaled = Pick<ValueScale, 'changed' | 'colorScale' | 'unit' | 'summary'>
type FieldOwner = { readonly field: AnyScaled } | AnyScaled

/** The ref of a heat component, or the object in it. */
export type FieldSource = RefObject<FieldOwner | null | undefined> | FieldOwner | null

function fieldOf(source: FieldSource | undefined): Scaled | undefined {
  const has = (key: string, holder: unknown): boolean => key in Object(holder)
  const owner = has('current', source) ? (source as RefObject<FieldOwner | null>).current : source
  const field = has('field', owner) ? (owner as { field: AnyScaled }).field : owner
  if (field && !has('colorScale', field)) throw optionError('field', 'the ref of a heat component', source)
  return (field || undefined) as Scaled | undefined
}

const none = (): undefined => undefined

/** Without rows and readings the domain is a placeholder, and its numbers would be untrue. */
export function hasScale(field: Scaled | undefined): field is Scaled {
  return Boolean(field?.tally.current?.sensors && field.hasDomain)
}

function fieldAround(object: Object3D | null, fields: HeatField[]): HeatField | undefined {
  if (!object) return fields[0]
  return fields.find(({ frame }) => frame === object) ?? fieldAround(object.parent, fields)
}

/**
 * The given field, else the one that `anchor` stands inside, else the viewer's first. The caller renders
 * again when the scale or the unit changes.
 */
export function useField(
  source: FieldSource | undefined,
  anchor: RefObject<Object3D | null>,
): Scaled | undefined {
  const state = useContext(ViewerContext)?.state
  const field = useSyncExternalStore(
    refsChanged.subscribe,
    () => (source === undefined ? fieldAround(anchor.current, state?.fields ?? []) : fieldOf(source)),
    none,
  )
  const subscribe = useCallback((onChange: () => void) => field?.changed.subscribe(onChange) ?? none, [field])
  // New readings alone change nothing that a legend shows.
  useSyncExternalStore(subscribe, () => field?.colorScale, none)
  useSyncExternalStore(subscribe, () => (hasScale(field) ? field.unit : undefined), none)
  return field
}
