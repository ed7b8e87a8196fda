import type { Domain } from '../scale/color-scale.ts'
import type { DataIssue } from '../data/issues.ts'
import type { Signal } from '../base/signal.ts'

/** Supplies a field's values by id: a `ReadingStore` or a `Playback`. */
export interface ReadingSource {
  /** Fires, soon after, when there is something new to read. */
  readonly changed: Signal
  /** @param ids Of the field's rows, in order. */
  connect(ids: readonly string[], validRange: readonly number[] | undefined): ReadingLink
}

/** A source, matched to one field's rows. */
export interface ReadingLink {
  /** True if `read` would give other values than last time. */
  readonly hasNews: boolean
  /** `"ease"` for separate readings, `"flow"` for a history that is playing, `"jump"` after a seek. */
  readonly motion: 'ease' | 'flow' | 'jump'
  /** The range of all valid readings, where it is known ahead. */
  readonly range?: Domain
  /** Writes each row's value, or NaN where it is missing, and returns what is wrong with the data. */
  read(target: Float64Array): DataIssue[]
  /** Whether the row had a reading and has since gone silent. */
  isStale(row: number): boolean
  close(): void
}
