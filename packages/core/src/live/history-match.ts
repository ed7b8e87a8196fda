import { describe } from '../base/options.ts'
import { type DataIssue, unknownIdIssues } from '../data/issues.ts'
import type { Domain } from '../scale/color-scale.ts'
import type { StateScale } from '../scale/state-scale.ts'
import type { History } from './history.ts'

/** One layer that reads a history. */
export interface Claim {
  ids: ReadonlySet<string>
  states: StateScale | undefined
}

/** What a history holds for one layer's rows. Times are milliseconds. */
export class HistoryMatch {
  /** Of the rows' valid readings. */
  readonly range: Domain | undefined
  /** Each row's sensor, or −1. */
  private readonly sensors: Int32Array
  private readonly issues: DataIssue[]
  /** For each of the history's states, its number in the layer's scale. */
  private readonly stateNumbers: number[] | undefined

  /** @param claims Every layer that reads the history. */
  constructor(
    readonly history: History,
    readonly claims: readonly Claim[],
    ids: readonly string[],
    private readonly validRange: readonly number[] = [-Infinity, Infinity],
    states?: StateScale,
  ) {
    this.sensors = Int32Array.from(ids, (id) => history.sensors.get(id) ?? -1)
    const known = this.sensors.filter((sensor) => sensor >= 0)
    const unknown = [...history.sensors.keys()].filter((id) => !claims.some((claim) => claim.ids.has(id)))
    // Text is no fault in a sensor that another layer shows as states.
    const isState = (id: string): boolean => claims.some((claim) => claim.states && claim.ids.has(id))
    const own = new Set(ids)
    const valueIssues = history.valueIssues((id) => own.has(id) || !isState(id))
    this.issues = [...history.issues, ...valueIssues, ...unknownIdIssues(unknown)]

    if (states) {
      this.stateNumbers = history.states.map((state) => states.numberOf(state))
      const strange = [...history.valuesOf(known)].filter((value) => Number.isNaN(this.stateNumbers![value]))
      const names = describe(strange.map((value) => history.states[value]))
      if (strange.length > 0) this.addIssue('unknown-state', `\`states\` does not have them: ${names}`)
      return
    }
    const [min, max] = validRange
    this.range = history.rangeOf(known, min, max)
    const whole = min > -Infinity || max < Infinity ? history.rangeOf(known, -Infinity, Infinity) : undefined
    const outlier = whole?.find((end) => end < min || end > max)
    if (outlier !== undefined)
      this.addIssue('out-of-range', `they are outside \`validRange\`, such as ${outlier}`)
  }

  /** Writes each row's value, and returns what is wrong with the data. */
  read(time: number, maxGap: number | undefined, target: Float64Array): DataIssue[] {
    const { history, sensors, stateNumbers } = this
    const [min, max] = this.validRange
    for (let row = 0; row < sensors.length; row++) {
      if (sensors[row] < 0) target[row] = NaN
      else if (stateNumbers) target[row] = stateNumbers[history.heldAt(sensors[row], time, maxGap)] ?? NaN
      else target[row] = history.valueAt(sensors[row], time, maxGap, min, max)
    }
    return this.issues
  }

  isStale(row: number, time: number, maxGap: number | undefined): boolean {
    const { history } = this
    const sensor = this.sensors[row]
    if (sensor < 0 || !history.hasBegun(sensor, time)) return false
    return Number.isNaN(
      this.stateNumbers
        ? history.heldAt(sensor, time, maxGap)
        : history.valueAt(sensor, time, maxGap, -Infinity, Infinity),
    )
  }

  private addIssue(cause: DataIssue['cause'], reason: string): void {
    this.issues.push({ cause, rows: [], message: `Readings in the history are left out, because ${reason}.` })
  }
}
