import type { Domain } from '../scale/color-scale.ts'
import { type DataIssue, IssueList } from '../data/issues.ts'
import { isCodeLike, plausibleRange } from '../data/fault-codes.ts'
import { type Notation, UNKNOWN_NOTATION, readNumberIn } from '../data/number.ts'
import { hasComma, notationOfColumn, splitUnit, toUnit } from '../data/quantity.ts'
import { isBlank, readReading } from '../data/reading.ts'
import { type Accessor, absentFieldError, toId, toRows } from '../data/rows.ts'
import { checkLimit } from '../base/options.ts'
import { NO_FILTER, type ReadingFilter, isFaultCode, isInUnit } from './reading-filter.ts'
import { type StateValue, toStateValue } from './source.ts'
import { type TimeUnit, readTime } from '../data/time.ts'

export interface HistoryAccessors<Row> {
  getId: Accessor<Row, unknown>
  getTime: Accessor<Row, unknown>
  getValue: Accessor<Row, unknown>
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

const MAX_UNITS = 255
const MAX_READINGS = 20_000_000
/** A time is whole seconds and these ticks, which takes 6 bytes and holds every millisecond exactly. */
const TICKS_PER_MS = 64
const MAX_SPAN_MS = 2 ** 32 * 1000
/** By default, a silence of more than this many of a sensor's usual steps is a gap. */
const GAP_STEPS = 5
const STEP_SAMPLES = 255
/** A sensor's usual step is at least this share of its steps, so that one that reports in short bursts has its long step. */
const USUAL_SHARE = 0.8
/** Numbers that are more likely seconds since the epoch, or a spreadsheet's days, than milliseconds. */
const LOOKALIKES = [
  [9e8, 5e9],
  [36_000, 55_000],
]

/** A reader that gives each state its index in `states`, which it fills, and NaN to a blank. */
function numberStates(states: StateValue[]): (raw: unknown) => number {
  const numbers = new Map<unknown, number>()
  return (raw) => {
    if (!numbers.has(raw)) {
      const state = toStateValue(raw)
      numbers.set(raw, state === null ? NaN : states.push(state) - 1)
    }
    return numbers.get(raw)!
  }
}

/** Readings sorted by sensor and time, at 14 bytes each. Times are milliseconds. */
export class History {
  /** Each sensor's number. */
  readonly sensors = new Map<string, number>()
  readonly ids: readonly string[]
  /** What is wrong with ids and times. */
  readonly issues: DataIssue[]
  /** In a history of states, a value is an index into this. */
  readonly states: StateValue[] = []
  /** Whether any row has a reading, be it a number or a state. */
  readonly hasReadings: boolean = false
  /** The rows that were left out for their value. */
  private readonly unread: number[] = []
  private readonly rows: never[]
  readonly start: number = 0
  readonly end: number = 0
  /** Sensor s has the readings from `firsts[s]` up to `firsts[s + 1]`. */
  private readonly firsts: Int32Array
  private readonly seconds: Uint32Array
  private readonly ticks: Uint16Array
  private readonly values: Float64Array
  /** The number of each reading's unit, if any reading has one. */
  private readonly units: Uint8Array | undefined
  private readonly unitNames: string[] = ['']
  private readonly notation: Notation = UNKNOWN_NOTATION
  private readonly filters = new WeakMap<object, Map<number, ReadingFilter>>()
  /** The usual time between each sensor's readings. */
  private readonly steps: Float64Array

  constructor(
    given: readonly unknown[],
    private readonly accessors: HistoryAccessors<never>,
    unit: TimeUnit | undefined,
    kind: 'numbers' | 'states' = 'numbers',
  ) {
    const rows = (this.rows = toRows(given) as never[])
    const readState = kind === 'states' ? numberStates(this.states) : undefined
    const givenAt = (index: number): unknown => rows[index] != null && accessors.getValue(rows[index], index)
    if (!readState && rows.some((_, index) => hasComma(givenAt(index))))
      this.notation = notationOfColumn(rows.length, givenAt)
    const units = new Uint8Array(rows.length)
    checkLimit('readings in a history', rows.length, MAX_READINGS)
    for (const [name, accessor] of Object.entries(accessors)) {
      if (rows.length > 0 && rows.every((row, index) => row == null || accessor(row, index) === undefined))
        throw absentFieldError(name, rows)
    }
    const issues = new IssueList()
    const sensorOfRow = new Int32Array(rows.length).fill(-1)
    const times = new Float64Array(rows.length)
    const values = new Float64Array(rows.length)
    const counts: number[] = []
    let [start, end] = [Infinity, -Infinity]
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]
      const id = row == null ? '' : toId(accessors.getId(row, index))
      const time = row == null ? null : accessors.getTime(row, index)
      const at = (times[index] = readTime(time, unit))
      if (id === '') issues.add('missing-id', index, id)
      else if (Number.isNaN(at)) issues.add('bad-time', index, time)
      else {
        start = Math.min(start, at)
        end = Math.max(end, at)
        const raw = accessors.getValue(row, index)
        values[index] = readState ? readState(raw) : readNumberIn(raw, this.notation)
        const parts = Number.isNaN(values[index]) ? splitUnit(raw) : undefined
        if (parts && !this.unitNames.includes(parts.unit) && this.unitNames.length <= MAX_UNITS)
          this.unitNames.push(parts.unit)
        if (parts && this.unitNames.includes(parts.unit)) {
          values[index] = readNumberIn(parts.number, this.notation)
          units[index] = this.unitNames.indexOf(parts.unit)
        }
        this.hasReadings ||= !isBlank(raw)
        if (Number.isNaN(values[index])) {
          this.unread.push(index)
          continue
        }
        let sensor = this.sensors.get(id)
        if (sensor === undefined) this.sensors.set(id, (sensor = counts.push(0) - 1))
        counts[(sensorOfRow[index] = sensor)]++
      }
    }
    this.ids = [...this.sensors.keys()]
    this.issues = issues.toArray()
    const badTimes = this.issues.find(({ cause }) => cause === 'bad-time')
    if (badTimes && start > end) throw new Error(`Twinglow: \`getTime\`: ${badTimes.message}`)
    if (start <= end) [this.start, this.end] = [start, end]
    if (unit === undefined && LOOKALIKES.some(([from, to]) => start >= from && start <= end && end <= to)) {
      const message = `All times fall in January 1970, such as ${start}. If they are not milliseconds, set \`timeUnit\` or convert them in \`getTime\`.`
      this.issues.push({ cause: 'bad-time', rows: [], message })
    }
    checkLimit(
      'milliseconds from the first reading to the last (check `timeUnit`)',
      this.end - this.start,
      MAX_SPAN_MS - 1000,
    )

    this.firsts = new Int32Array(counts.length + 1)
    counts.forEach((count, sensor) => (this.firsts[sensor + 1] = this.firsts[sensor] + count))
    const order = new Int32Array(this.firsts[counts.length])
    const next = this.firsts.slice()
    for (let index = 0; index < rows.length; index++)
      if (sensorOfRow[index] >= 0) order[next[sensorOfRow[index]]++] = index
    // Of two numbers at one time the greater is the later, so that the rows' order plays no part. A log of states is in order.
    const compare = (a: number, b: number): number =>
      times[a] - times[b] || (kind === 'states' ? a - b : values[a] - values[b])
    counts.forEach((_, sensor) => {
      const own = order.subarray(this.firsts[sensor], this.firsts[sensor + 1])
      if (own.some((row, i) => i > 0 && compare(own[i - 1], row) > 0)) own.sort(compare)
    })
    this.seconds = new Uint32Array(order.length)
    this.ticks = new Uint16Array(order.length)
    this.values = new Float64Array(order.length)
    for (let at = 0; at < order.length; at++) {
      const ticks = Math.round((times[order[at]] - this.start) * TICKS_PER_MS)
      this.seconds[at] = Math.floor(ticks / (1000 * TICKS_PER_MS))
      this.ticks[at] = ticks - this.seconds[at] * 1000 * TICKS_PER_MS
      this.values[at] = values[order[at]]
    }
    if (this.unitNames.length > 1) this.units = Uint8Array.from(order, (row) => units[row])
    const steps = Float64Array.from(counts, (_, sensor) => this.usualStep(sensor))
    // A sensor with one reading has no step of its own, and takes the others'.
    const known = steps.filter(Boolean).sort()
    this.steps = steps.map((step) => step || (known[known.length >> 1] ?? 0))
  }

  /** Why rows have no value. Those of sensors that `counts` refuses are not reported. */
  valueIssues(counts: (id: string) => boolean, unit: string | undefined): DataIssue[] {
    const { rows, accessors } = this
    const issues = new IssueList()
    for (const index of this.unread) {
      const row = rows[index]
      if (row != null && counts(toId(accessors.getId(row, index))))
        readReading(accessors.getValue(row, index), index, undefined, issues, unit, this.notation)
    }
    return issues.toArray()
  }

  /** The last value up to this time, or NaN if there is none or it is more than `maxGap` milliseconds old. */
  heldAt(sensor: number, time: number, maxGap = Infinity): number {
    const now = this.toTicks(time)
    const last = this.firstAfter(sensor, now) - 1
    return last >= this.firsts[sensor] && now - this.ticksAt(last) <= maxGap * TICKS_PER_MS
      ? this.values[last]
      : NaN
  }

  /** Whether the sensor has any reading up to this time. */
  hasBegun(sensor: number, time: number): boolean {
    return this.ticksAt(this.firsts[sensor]) <= this.toTicks(time)
  }

  /**
   * A straight line between the valid readings on either side, or NaN if they are more than `maxGap` milliseconds apart.
   * The last reading holds for one usual step.
   */
  valueAt(sensor: number, time: number, maxGap: number | undefined, filter: ReadingFilter): number {
    const { values } = this
    const now = this.toTicks(time)
    const gap = maxGap === undefined ? this.steps[sensor] * GAP_STEPS : maxGap * TICKS_PER_MS
    const first = this.firsts[sensor]
    const end = this.firsts[sensor + 1]
    let after = this.firstAfter(sensor, now)
    let before = after - 1
    while (before >= first && !this.isValid(before, filter))
      if (now - this.ticksAt(before--) > gap) return NaN
    if (before < first) return NaN
    const from = this.ticksAt(before)
    if (from === now) return values[before]
    while (after < end && !this.isValid(after, filter)) if (this.ticksAt(after++) - from > gap) return NaN
    if (after === end) return now - from <= Math.min(gap, this.steps[sensor] || gap) ? values[before] : NaN
    const span = this.ticksAt(after) - from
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
    const unit = Math.max(0, this.unitNames.indexOf(toUnit(unitName)))
    if (validRange) return { ...NO_FILTER, min: validRange[0], max: validRange[1], unit }
    let known = this.filters.get(among ?? this)
    if (!known) this.filters.set(among ?? this, (known = new Map()))
    if (!known.has(unit))
      known.set(unit, this.findPlausible(among ?? this.sensors.keys(), { ...NO_FILTER, unit }))
    return known.get(unit)!
  }

  trackOf(sensor: number, filter: ReadingFilter): Track {
    const first = this.firsts[sensor]
    return {
      length: this.firsts[sensor + 1] - first,
      timeAt: (index) => this.start + this.ticksAt(first + index) / TICKS_PER_MS,
      valueAt: (index) => (this.isValid(first + index, filter) ? this.values[first + index] : NaN),
      countUpTo: (time) => this.firstAfter(sensor, this.toTicks(time)) - first,
    }
  }

  /** The range of these sensors' valid readings, and one example of each kind that the filter refuses. */
  survey(sensors: Iterable<number>, filter: ReadingFilter): Survey {
    const { values, firsts, units } = this
    const survey: Survey = {}
    let [least, greatest] = [Infinity, -Infinity]
    for (const sensor of sensors) {
      for (let at = firsts[sensor]; at < firsts[sensor + 1]; at++) {
        const value = values[at]
        if (this.isValid(at, filter)) {
          if (value < least) least = value
          if (value > greatest) greatest = value
        } else if (units && !isInUnit(units[at], filter)) survey.otherUnit ??= this.unitNames[units[at]]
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
      for (let at = this.firsts[sensor]; at < this.firsts[sensor + 1]; at++) found.add(this.values[at])
    return found
  }

  private isValid(at: number, filter: ReadingFilter): boolean {
    const value = this.values[at]
    if (this.units && !isInUnit(this.units[at], filter)) return false
    return value >= filter.min && value <= filter.max && !isFaultCode(value, filter)
  }

  private findPlausible(ids: Iterable<string>, filter: ReadingFilter): ReadingFilter {
    const { values, firsts } = this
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

  private firstAfter(sensor: number, ticks: number): number {
    let after = this.firsts[sensor]
    for (let high = this.firsts[sensor + 1]; after < high;) {
      const middle = (after + high) >> 1
      if (this.ticksAt(middle) <= ticks) after = middle + 1
      else high = middle
    }
    return after
  }

  private toTicks(time: number): number {
    return Math.round((time - this.start) * TICKS_PER_MS)
  }

  private ticksAt(at: number): number {
    return this.seconds[at] * 1000 * TICKS_PER_MS + this.ticks[at]
  }

  private usualStep(sensor: number): number {
    const [first, end] = [this.firsts[sensor], this.firsts[sensor + 1]]
    const steps: number[] = []
    // An odd stride, so that every row being there twice does not leave only steps of zero.
    for (let at = first + 1; at < end; at += Math.floor((end - first) / STEP_SAMPLES) | 1) {
      if (this.ticksAt(at) > this.ticksAt(at - 1)) steps.push(this.ticksAt(at) - this.ticksAt(at - 1))
    }
    return steps.sort((a, b) => a - b)[Math.floor((steps.length - 1) * USUAL_SHARE)] ?? 0
  }
}
