import { describe, optionError } from '../base/options.ts'
import type { GeoFrame } from './geo/geo-frame.ts'
import { type MapFile, plainMembers } from './geo/map-file.ts'

/** Reads one field of the user's row. */
export type Accessor<Row, Result> = (row: Row, index: number) => Result

/** A TopoJSON file. */
export interface Topology {
  type: string
  objects: object
  arcs: readonly unknown[]
  crs?: unknown
}

/** Your own rows, or a GeoJSON collection of features or geometries. Buildings and regions take TopoJSON too. */
export type RowData<Row> =
  | readonly Row[]
  | { features: readonly Row[] }
  | { geometries: readonly Row[] }
  | Topology

export function isTopology(data: unknown): data is Topology {
  return (data as Topology | undefined)?.type === 'Topology'
}

/** The rows of `data`: an array as it is, or the members of a GeoJSON collection. With `geo`, its `crs` counts. */
export function toRows<Row>(data: RowData<Row>, geo?: GeoFrame): readonly Row[] {
  if (Array.isArray(data)) return data
  if (isTopology(data))
    throw optionError('data', "rows or GeoJSON here: convert TopoJSON with topojson-client's `feature`", data)
  const file = data as MapFile & { features?: unknown; geometries?: unknown }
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
