import { describe, optionError } from '../base/options.ts'
import type { GeoFrame } from './geo/geo-frame.ts'
import { type MapFile, plainMembers } from './geo/map-file.ts'
import { type GeometryKind, type Topology, fromTopology, isTopology } from './geo/topology.ts'

/** Reads one field of the user's row. */
export type Accessor<Row, Result> = (row: Row, index: number) => Result

/** Your own rows, a GeoJSON collection of features or geometries, or TopoJSON. */
export type RowData<Row> =
  | readonly Row[]
  | { features: readonly Row[] }
  | { geometries: readonly Row[] }
  | Topology

/**
 * The rows of `data`: an array as it is, or the members of a collection. With `geo`, its `crs` counts.
 * @param kind Chooses among the objects of a TopoJSON file.
 */
export function toRows<Row>(
  data: RowData<Row>,
  geo?: GeoFrame,
  kind: GeometryKind = 'Point',
): readonly Row[] {
  if (Array.isArray(data)) return data
  const file = (isTopology(data) ? fromTopology(data, kind) : data) as MapFile & {
    features?: unknown
    geometries?: unknown
  }
  const rows = file.features ?? file.geometries
  if (!Array.isArray(rows)) throw optionError('data', 'an array of rows', data)
  return plainMembers('data', file, rows, Boolean(geo))
}

/** Ids compare as strings, without the spaces that an export leaves around them. Empty for a blank one. */
export const toId = (id: unknown): string => String(id ?? '').trim()

/** The error for a field that no row has. It lists the keys that the rows do have. */
export function absentFieldError(accessor: string, rows: readonly unknown[]): Error {
  const keys = new Set<string>()
  for (const row of rows) {
    for (const key of Object.keys(row ?? {})) keys.add(key)
    for (const key of Object.keys((row as { properties?: object })?.properties ?? {}))
      keys.add(`properties.${key}`)
  }
  const found = [...keys].slice(0, 30).map(describe).join(', ') || 'none'
  return new Error(`Twinglow: \`${accessor}\` finds nothing in any row. The rows have these keys: ${found}.`)
}

/** A feature's property, or a plain row's field. */
export function propertyOf(row: unknown, key: string): unknown {
  const fields = row as Record<string, unknown> & { properties?: Record<string, unknown> }
  const property = fields.properties?.[key]
  return property === undefined ? fields[key] : property
}
