import { isCodeLike, plausibleRange } from '../data/fault-codes.ts'
import { type DataIssue, IssueList } from '../data/issues.ts'
import { type Notation, UNKNOWN_NOTATION } from '../data/number.ts'
import { toUnit } from '../data/quantity.ts'
import { readReading } from '../data/reading.ts'
import { toId } from '../data/rows.ts'
import type { Domain } from '../scale/color-scale.ts'
import { type HistoryColumns, NO_COLUMNS, TICKS_PER_MS, firstAfter, ticksAt } from './history-columns.ts'
import { type HistorySource, NO_SOURCE } from './history-source.ts'
import { NO_FILTER, type ReadingFilter, isFaultCode, isInUnit } from './reading-filter.ts'
import type { StateValue } from './source.ts'

/** How a value gets from one reading to the next. */
export interface Bridging {
  between: 'linear' | 'hold'
  /** Milliseconds. */
  maxGap: number | undefined
}

/** What the rows of a history held, apart from the readings. */
export interface HistoryFacts {
  source: HistorySource
  /** Each sensor's number. */
  sensors: ReadonlyMap<string, number>
  /** What is wrong with ids and times. */
  issues: DataIssue[]
  /** The rows that were left out for their value. */
  unread: Iterable<number>
  /** Whether any row has a reading, be it a number or a state. */
  hasReadings: boolean
  /** Whether any reading looks like a fault code. */
  hasCodes: boolean
  /** In a history of states, a value is an index into this. */
  states: readonly StateValue[]
  /** By their numbers. The first is empty. */
  unitNames: readonly string[]
  notation: Notation
}

/** One sensor's numeric readings in the order of time. Times are milliseconds. */
export interface Track {
  readonly length: number
  timeAt(index: number): number
  /** NaN for a reading that is not valid. */
  valueAt(index: number): number
  /** How many readings there are up to and at this time. */
  countUpTo(time: number): number
}

export interface Survey {
  range?: Domain
  outlier?: number
  faultCode?: number
  otherUnit?: string
}

/** By default, a silence of more than this many of a sensor's usual steps is a gap. */
const GAP_STEPS = 5

const NO_FACTS: HistoryFacts = {
  source: NO_SOURCE,
  sensors: /* @__PURE__ */ new Map(),
  issues: [],
  unread: [],
  hasReadings: false,
  hasCodes: false,
  states: [],
  unitNames: [''],
  notation: UNKNOWN_NOTATION,
}

/** Answers questions about a history's readings, which never change. Times are milliseconds. */
export class History {
  readonly start: number = 0
  readonly end: number = 0
  readonly ids: readonly string[]
  readonly sensors: ReadonlyMap<string, number>
  readonly issues: DataIssue[]
  readonly states: readonly StateValue[]
  readonly hasReadings: boolean
  /** Rows that yield this history, from which faults are quoted. */
  source: HistorySource
  private readonly facts: Omit<HistoryFacts, 'source'>
  /** The usual ticks between each sensor's readings. */
  private readonly steps: Float64Array
  private readonly filters = new WeakMap<object, Map<number, ReadingFilter>>()

  constructor(
    private readonly columns: HistoryColumns = NO_COLUMNS,
    { source, ...facts }: HistoryFacts = NO_FACTS,
  ) {
    if (columns.start <= columns.end) [this.start, this.end] = [columns.start, columns.end]
    this.source = source
    this.facts = facts
    this.sensors = facts.sensors
    this.ids = [...facts.sensors.keys()]
    this.issues = facts.issues
    this.states = facts.states
    this.hasReadings = facts.hasReadings
    // A sensor with one reading has no step of its own, and takes the others'.
    const known = columns.steps.filter(Boolean).sort()
    this.steps = columns.steps.map((step) => step || (known[known.length >> 1] ?? 0))
  }

  /** Why rows have no value. Those of sensors that `counts` refuses are not reported. */
  valueIssues(counts: (id: string) => boolean, unit: string | undefined): DataIssue[] {
    const { rows, getId, getValue } = this.source
    const issues = new IssueList('history row')
    for (const index of this.facts.unread) {
      const row = rows[index]
      if (row != null && counts(toId(getId(row, index))))
        readReading(getValue(row, index), index, undefined, issues, unit, this.facts.notation)
    }
    return issues.toArray()
  }

  /** The last value up to this time, or NaN if there is none or it is more than `maxGap` milliseconds old. */
  heldAt(sensor: number, time: number, maxGap = Infinity): number {
    const now = this.toTicks(time)
    const last = firstAfter(this.columns, sensor, now) - 1
    return last >= this.columns.firsts[sensor] && now - ticksAt(this.columns, last) <= maxGap * TICKS_PER_MS
      ? this.columns.values[last]
      : NaN
  }

  /** Whether the sensor has any reading up to this time. */
  hasBegun(sensor: number, time: number): boolean {
    return firstAfter(this.columns, sensor, this.toTicks(time)) > this.columns.firsts[sensor]
  }

  /**
   * A straight line between the valid readings on either side, or NaN if they are more than `maxGap` milliseconds apart.
   * The last reading holds for one usual step. With `"hold"`, every reading holds until the next, or for `maxGap`.
   */
  valueAt(sensor: number, time: number, { between, maxGap }: Bridging, filter: ReadingFilter): number {
    const { values } = this.columns
    const now = this.toTicks(time)
    const usualGap = between === 'hold' ? Infinity : this.steps[sensor] * GAP_STEPS
    const gap = maxGap === undefined ? usualGap : maxGap * TICKS_PER_MS
    const first = this.columns.firsts[sensor]
    const end = this.columns.firsts[sensor + 1]
    let after = firstAfter(this.columns, sensor, now)
    let before = after - 1
    while (before >= first && !this.isValid(before, filter))
      if (now - ticksAt(this.columns, before--) > gap) return NaN
    if (before < first) return NaN
    const from = ticksAt(this.columns, before)
    if (from === now) return values[before]
    if (between === 'hold') return now - from <= gap ? values[before] : NaN
    while (after < end && !this.isValid(after, filter))
      if (ticksAt(this.columns, after++) - from > gap) return NaN
    if (after === end) return now - from <= Math.min(gap, this.steps[sensor] || gap) ? values[before] : NaN
    const span = ticksAt(this.columns, after) - from
    return span <= gap ? values[before] + ((values[after] - values[before]) * (now - from)) / span : NaN
  }

  /**
   * Which readings count for a reader with this range and unit.
   * @param among With no `validRange`, fault codes are judged against these sensors, or else against all.
   */
  filterFor(
    validRange: readonly number[] | undefined,
    unitName = '',
    among?: readonly string[],
  ): ReadingFilter {
    const unit = Math.max(0, this.facts.unitNames.indexOf(toUnit(unitName)))
    if (validRange) return { ...NO_FILTER, min: validRange[0], max: validRange[1], unit }
    if (!this.facts.hasCodes) return { ...NO_FILTER, unit }
    let known = this.filters.get(among ?? this)
    if (!known) this.filters.set(among ?? this, (known = new Map()))
    if (!known.has(unit))
      known.set(unit, this.findPlausible(among ?? this.sensors.keys(), { ...NO_FILTER, unit }))
    return known.get(unit)!
  }

  trackOf(sensor: number, filter: ReadingFilter): Track {
    const first = this.columns.firsts[sensor]
    return {
      length: this.columns.firsts[sensor + 1] - first,
      timeAt: (index) => this.start + ticksAt(this.columns, first + index) / TICKS_PER_MS,
      valueAt: (index) => (this.isValid(first + index, filter) ? this.columns.values[first + index] : NaN),
      countUpTo: (time) => firstAfter(this.columns, sensor, this.toTicks(time)) - first,
    }
  }

  /** The range of these sensors' valid readings, and one example of each kind that the filter refuses. */
  survey(sensors: Iterable<number>, filter: ReadingFilter): Survey {
    const { values, firsts, units } = this.columns
    const survey: Survey = {}
    let [least, greatest] = [Infinity, -Infinity]
    for (const sensor of sensors) {
      for (let at = firsts[sensor]; at < firsts[sensor + 1]; at++) {
        const value = values[at]
        if (this.isValid(at, filter)) {
          if (value < least) least = value
          if (value > greatest) greatest = value
        } else if (units && !isInUnit(units[at], filter)) survey.otherUnit ??= this.facts.unitNames[units[at]]
        else if (isFaultCode(value, filter)) survey.faultCode ??= value
        else survey.outlier ??= value
      }
    }
    if (least <= greatest) survey.range = [least, greatest]
    return survey
  }

  /** The different values that these sensors have. */
  valuesOf(sensors: Iterable<number>): Set<number> {
    const found = new Set<number>()
    for (const sensor of sensors)
      for (let at = this.columns.firsts[sensor]; at < this.columns.firsts[sensor + 1]; at++)
        found.add(this.columns.values[at])
    return found
  }

  private isValid(at: number, filter: ReadingFilter): boolean {
    const value = this.columns.values[at]
    if (this.columns.units && !isInUnit(this.columns.units[at], filter)) return false
    return value >= filter.min && value <= filter.max && !isFaultCode(value, filter)
  }

  private findPlausible(ids: Iterable<string>, filter: ReadingFilter): ReadingFilter {
    const { values, firsts } = this.columns
    let [least, greatest] = [Infinity, -Infinity]
    for (const id of ids) {
      const sensor = this.sensors.get(id)
      if (sensor === undefined) continue
      for (let at = firsts[sensor]; at < firsts[sensor + 1]; at++) {
        const value = values[at]
        if ((value >= least && value <= greatest) || isCodeLike(value) || !this.isValid(at, filter)) continue
        least = Math.min(least, value)
        greatest = Math.max(greatest, value)
      }
    }
    const [plausibleMin, plausibleMax] = plausibleRange(least, greatest)
    return { ...filter, plausibleMin, plausibleMax }
  }

  private toTicks(time: number): number {
    return Math.round((time - this.start) * TICKS_PER_MS)
  }
}
