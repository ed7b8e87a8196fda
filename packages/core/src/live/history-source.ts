import type { Accessor } from '../data/rows.ts'
import type { TimeRules } from '../data/time-column.ts'

export interface HistoryAccessors {
  getId: Accessor<never, unknown>
  getTime: Accessor<never, unknown>
  getValue: Accessor<never, unknown>
}

/** All that a history is made from. */
export interface HistorySource extends HistoryAccessors, TimeRules {
  rows: readonly never[]
  /** The length of `rows` when they were given. Their owner may have changed the array since. */
  count: number
}

/** Work that can be done in slices, between which it yields. */
export type Steps<Result = void> = Generator<undefined, Result>

export const ACCESSOR_NAMES = ['getValue', 'getTime', 'getId'] as const
/** The rows that are dealt with between two chances to pause. */
export const BLOCK_ROWS = 1024

export const NO_SOURCE: HistorySource = {
  rows: [],
  count: 0,
  getId: () => undefined,
  getTime: () => undefined,
  getValue: () => undefined,
}

/** Calls `work` for each block of a range. Its loop then runs in a plain function, which engines optimise better than a generator. */
export function* inBlocks(from: number, to: number, work: (from: number, to: number) => void): Steps {
  for (let at = from; at < to; at += BLOCK_ROWS) {
    work(at, Math.min(to, at + BLOCK_ROWS))
    yield
  }
}
