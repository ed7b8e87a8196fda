import { checkCallbacks, optionError, sameContent } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { IssueList } from '../data/issues.ts'
import { checkValidRange, isInRange } from '../data/reading.ts'
import type { RowSet } from '../data/row-set.ts'
import { toId } from '../data/rows.ts'
import { AlarmBoard } from './alarm-board.ts'
import type { Following, ReadingScope, ReadingSource } from './source.ts'
import { type Alarm, type Threshold, type ThresholdEvent, checkThresholds } from './thresholds.ts'

export interface AlarmOptions<Row = undefined> {
  /** The levels at which alarms begin. */
  thresholds?: readonly Threshold[]
  /** `[min, max]` in the data's unit, inclusive. A reading outside it neither begins nor ends an alarm. */
  validRange?: readonly number[]
  /** The unit that readings may carry as text, as in "20.5 °C". */
  unit?: string
  /** Called once when a sensor's reading passes a threshold, and once when it comes back. */
  onThreshold?: (event: ThresholdEvent<Row>) => void
}

/** A layer's sensors. */
export interface AlarmRows<Row> {
  rows: RowSet<Row>
  /** 1 for each row that counts. */
  drawn: Uint8Array
}

interface Listing {
  /** Of the board. */
  version: number
  alarms: Alarm[]
  /** By row. */
  ranks: Map<number, number>
}

/** Those that follow each source, so that one that comes late can learn what it missed. */
const followersOf = new WeakMap<ReadingSource, Set<AlarmBoard>>()

/** Alarms on a store, a playback or a layer's own values. They follow every reading, and need no canvas. */
export class Alarms<Row = undefined> {
  /** Fires when an alarm has begun, ended or taken a new value. */
  readonly changed = new Signal()
  private board = new AlarmBoard()
  private options: AlarmOptions<Row> = {}
  private rules: unknown[] = []
  private sensors: AlarmRows<Row> | undefined
  private source: ReadingSource | undefined
  private scope: ReadingScope | undefined
  private following: Following | undefined
  /** With rows and a source: the id by which the source knows each row. */
  private sourceIds: string[] | undefined
  private rowsByKey: Map<string, number> | undefined
  /** The id and the row of each sensor that has an alarm, kept for the event that ends it once the row has gone. */
  private readonly known = new Map<string, { id: string; row: Row }>()
  private readonly events: ThresholdEvent<Row>[] = []
  private isDelivering = false
  private toldVersion = 0
  private listed: Listing | undefined

  /** The alarms that stand, worst first. The same array until one changes. */
  get standing(): readonly Alarm[] {
    return this.list().alarms
  }

  /** Where a row stands among the sensors that have alarms, from 0 for the worst. Undefined if it has none. */
  rankOf(row: number): number | undefined {
    return this.list().ranks.get(row)
  }

  /** @param sensors Without these, all of the source's sensors count. Without a source, give their values to `setValues`. */
  setOptions(source: ReadingSource | undefined, options: AlarmOptions<Row>, sensors?: AlarmRows<Row>): void {
    const { validRange, unit, onThreshold } = options
    const thresholds = options.thresholds ?? []
    checkThresholds(thresholds)
    checkValidRange(validRange)
    checkCallbacks({ onThreshold })
    if (source && typeof source.follow !== 'function')
      throw optionError('readings', 'a store or a playback', source)
    this.following?.catchUp()
    const isNewSource = source !== this.source
    const rules = rulesOf(thresholds)
    const hasNewRules = !sameContent(rules, this.rules)
    const hasNewRows = sensors?.rows !== this.sensors?.rows
    if (isNewSource || hasNewRows || hasNewRules) {
      this.sourceIds = source && thresholds.length > 0 ? sensors?.rows.sourceIds(new IssueList()) : undefined
      this.rowsByKey = this.listed = undefined
    }
    Object.assign(this, { options, sensors, rules })
    this.board.setThresholds(thresholds, Date.now())
    if (hasNewRules) this.board.version++
    if (isNewSource || hasNewRows || hasNewRules) this.board.retain((key) => this.idOf(key), Date.now())

    const known = hasNewRows || hasNewRules || isNewSource ? undefined : this.scope?.ids
    const ids =
      known ?? this.sourceIds?.filter((id, row) => id && sensors!.drawn[row]) ?? listedIds(thresholds)
    const scope = source && thresholds.length > 0 ? { ids, validRange, unit } : undefined
    if (isNewSource || hasNewRules || !sameContent(scope, this.scope)) this.follow(source, scope)
    this.deliver()
  }

  /** Judges a value for each row, with NaN where one is missing. */
  setValues(values: Float64Array): void {
    const { board, sensors } = this
    if (sensors?.rows.count !== values.length || !this.options.thresholds?.length) return
    const [now, { ranks }] = [Date.now(), this.list()]
    for (let row = 0; row < values.length; row++) {
      const value = values[row]
      if (board.isBeyond(value) || (ranks.size > 0 && ranks.has(row) && !Number.isNaN(value)))
        board.read(this.keyAt(row), sensors.rows.idAt(row), value, now)
    }
    this.deliver()
  }

  /** Whether it watches these sensors with these thresholds. */
  watches(rows: RowSet<Row>, thresholds: readonly Threshold[]): boolean {
    return sameContent(rulesOf(thresholds), this.rules) && Boolean(this.sensors?.rows.isSameAs(rows))
  }

  /** Goes on from where another left off, so that the alarms which it has told of do not begin again. */
  takeOver(other: Alarms<Row>): void {
    other.following?.catchUp()
    other.dispose()
    Object.assign(this, { board: other.board, rules: other.rules, source: other.source })
    for (const [key, sensor] of other.known) this.known.set(key, sensor)
  }

  /** Leaves the source. The alarms stand, and the next `setOptions` takes it up again. */
  dispose(): void {
    this.following?.close()
    if (this.source) followersOf.get(this.source)?.delete(this.board)
    this.following = this.scope = undefined
  }

  private follow(source: ReadingSource | undefined, scope: ReadingScope | undefined): void {
    const { board } = this
    const isNewSource = source !== this.source
    this.dispose()
    Object.assign(this, { source, scope })
    if (!source || !scope) return
    this.following = source.follow(scope, {
      onReading: (id, value, time) => board.read(id, id, value, time),
      onBatchEnd: (isBySensor) => this.deliver(isBySensor),
      onJump: () => {
        this.recall(true)
        this.deliver()
      },
    })
    this.recall(isNewSource)
    if (!followersOf.has(source)) followersOf.set(source, new Set())
    followersOf.get(source)!.add(board)
  }

  /** Brings the alarms in line with what the source holds. @param startsOver What stood before has nothing to do with it. */
  private recall(startsOver: boolean): void {
    const { board } = this
    const { hasWholePast, ids, visitPast } = this.following!
    const [now, all] = [Date.now(), new Set(ids())]
    if (startsOver) board.retain((id) => (all.has(id) ? id : undefined), now)
    for (const id of all)
      if (hasWholePast || (startsOver && board.has(id)))
        board.recall(id, (visit) => visitPast(id, visit), now)
    if (hasWholePast) return
    // A store has only the latest reading, which cannot tell whether a sensor inside its hysteresis came from above.
    for (const peer of followersOf.get(this.source!) ?? [])
      board.copyFrom(peer, (id, { value }) => all.has(id) && isInRange(value, this.options.validRange))
    for (const id of all) visitPast(id, (value, time) => board.read(id, id, value, time))
  }

  private keyAt(row: number): string {
    return this.sourceIds?.[row] ?? this.sensors!.rows.keyAt(row)
  }

  /** The first row that counts and has this key. */
  private rowOf(key: string): number | undefined {
    const { sensors } = this
    if (!sensors) return undefined
    if (!this.rowsByKey) {
      this.rowsByKey = new Map()
      for (let row = sensors.rows.count - 1; row >= 0; row--)
        if (sensors.drawn[row]) this.rowsByKey.set(this.keyAt(row), row)
    }
    return this.rowsByKey.get(key)
  }

  /** Undefined for a sensor whose row has gone. */
  private idOf(key: string): string | undefined {
    if (!this.sensors) return key
    const row = this.rowOf(key)
    return row === undefined ? undefined : this.sensors.rows.idAt(row)
  }

  private list(): Listing {
    return this.listed?.version === this.board.version ? this.listed : (this.listed = this.listAnew())
  }

  private listAnew(): Listing {
    const ranks = new Map<number, number>()
    const alarms = this.board.list().map(({ key, threshold, value, peak, since }) => {
      const row = this.rowOf(key)
      if (row !== undefined && !ranks.has(row)) ranks.set(row, ranks.size)
      return { id: this.idOf(key) ?? key, threshold, value, peak, since }
    })
    return { version: this.board.version, alarms, ranks }
  }

  private deliver(needsSorting = false): void {
    const { board, events, known } = this
    const crossings = board.crossings.splice(0)
    if (needsSorting) crossings.sort((a, b) => a.time - b.time)
    for (const { key, ...crossing } of crossings) {
      const row = this.rowOf(key)
      if (row !== undefined)
        known.set(key, { id: this.sensors!.rows.idAt(row), row: this.sensors!.rows.at(row) })
      events.push({ ...crossing, ...(known.get(key) ?? { id: key, row: undefined as Row }) })
    }
    for (const { key } of crossings) if (!board.has(key)) known.delete(key)
    if (this.toldVersion !== board.version) {
      this.toldVersion = board.version
      this.changed.emit()
    }
    // A handler may write readings or seek, which comes back here. Those events wait their turn.
    if (this.isDelivering) return
    this.isDelivering = true
    for (const event of events) {
      try {
        this.options.onThreshold?.(event)
      } catch (error) {
        console.error(error)
      }
    }
    events.length = 0
    this.isDelivering = false
  }
}

/** A copy of all that decides an alarm. A threshold may carry more, such as a label. */
function rulesOf(thresholds: readonly Threshold[]): unknown[] {
  return thresholds.map(({ id, above, below, hysteresis, ids }) => [
    id,
    above,
    below,
    hysteresis,
    ids?.slice(),
  ])
}

/** The ids that the thresholds list, or undefined if one applies to all sensors. */
function listedIds(thresholds: readonly Threshold[]): string[] | undefined {
  return thresholds.every(({ ids }) => ids)
    ? [...new Set(thresholds.flatMap(({ ids }) => ids!.map(toId)))]
    : undefined
}
