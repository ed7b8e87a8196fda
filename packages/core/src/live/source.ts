import type { Domain } from '../scale/color-scale.ts'
import type { StateScale } from '../scale/state-scale.ts'
import type { DataIssue } from '../data/issues.ts'
import { readPlainNumber } from '../data/number.ts'
import { isBlank } from '../data/reading.ts'
import type { Signal } from '../base/signal.ts'

/** Supplies a layer's values by id: a `ReadingStore` or a `Playback`. */
export interface ReadingSource {
  readonly kind: 'store' | 'playback'
  /** Fires, soon after, when there is something new to read. */
  readonly changed: Signal
  /**
   * @param ids Of the layer's rows, in order.
   * @param states With these, readings are states, and the link gives their numbers.
   * @param unit The unit that a reading may carry as text.
   */
  connect(
    ids: readonly string[],
    validRange: readonly number[] | undefined,
    states?: StateScale,
    unit?: string,
  ): ReadingLink
  /** Tells of every valid reading from now on, whether or not anything is drawn. */
  follow(scope: ReadingScope, follower: Follower): Following
}

/** Which readings count for one who follows a source. */
export interface ReadingScope {
  /** Left out, all that the source has. */
  ids?: readonly string[]
  validRange?: readonly number[]
  unit?: string
}

/** Times are milliseconds. */
export interface Follower {
  /** Each sensor's readings come in their order. */
  onReading(id: string, value: number, time: number): void
  /** @param isBySensor The batch came one sensor after another, and not in the order of time. */
  onBatchEnd(isBySensor: boolean): void
  /** The source has moved to another time or history, past readings that it will not tell of. */
  onJump(): void
}

export interface Following {
  /** Whether `visitPast` reaches back to each sensor's first reading, or gives only its latest. */
  readonly hasWholePast: boolean
  ids(): Iterable<string>
  /** Goes through a sensor's valid readings from its latest back, until `visit` returns false. */
  visitPast(id: string, visit: (value: number, time: number) => boolean | void): void
  /** Tells the followers now of any readings that they have yet to hear of. */
  catchUp(): void
  close(): void
}

/** A source, matched to one layer's rows. */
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

/** A state as it was sent. Numbers and their text are numbers. */
export type StateValue = string | number | boolean

/** Null for a blank, and for anything that is no text, number or boolean. */
export function toStateValue(raw: unknown): StateValue | null {
  if (isBlank(raw) || typeof raw === 'object') return null
  const number = readPlainNumber(raw)
  return typeof raw === 'boolean' ? raw : Number.isNaN(number) ? String(raw).trim() : number
}
