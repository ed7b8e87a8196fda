import { describe, optionError } from '../base/options.ts'

/** Reads one field of the user's row. */
export type Accessor<Row, Result> = (row: Row, index: number) => Result

/** Your own rows, or a GeoJSON collection. */
export type RowData<Row> = readonly Row[] | { features: readonly Row[] }

/** The rows of `data`: an array as it is, or the features of a GeoJSON collection. */
export function toRows<Row>(data: RowData<Row>): readonly Row[] {
  const rows = Array.isArray(data) ? data : (data as { features?: unknown }).features
  if (!Array.isArray(rows)) throw optionError('data', 'an array of rows', data)
  return rows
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
