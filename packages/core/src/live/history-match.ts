import { describe } from '../base/options.ts'
import { type DataIssue, unknownIdIssues } from '../data/issues.ts'
import type { Domain } from '../scale/color-scale.ts'
import type { StateScale } from '../scale/state-scale.ts'
import type { Bridging, History } from './history.ts'
import { NO_FILTER, type ReadingFilter } from './reading-filter.ts'

/** One layer that reads a history. */
export interface Claim {
  /** Of its rows, in order. */
  ids: readonly string[]
  lookup: ReadonlySet<string>
  validRange: readonly number[] | undefined
  unit: string | undefined
  states: StateScale | undefined
}

/** What a history holds for one layer's rows. Times are milliseconds. */
export class HistoryMatch {
  /** Of the rows' valid readings. */
  readonly range: Domain | undefined
  /** Each row's sensor, or −1. */
  private readonly sensors: Int32Array
  private readonly filter: ReadingFilter = NO_FILTER
  private readonly issues: DataIssue[]
  /** For each of the history's states, its number in the layer's scale. */
  private readonly stateNumbers: number[] | undefined

  /** @param claims Every layer that reads the history. */
  constructor(
    readonly history: History,
    readonly claims: readonly Claim[],
    { ids, lookup, validRange, unit, states }: Claim,
  ) {
    this.sensors = Int32Array.from(ids, (id) => history.sensors.get(id) ?? -1)
    const known = this.sensors.filter((sensor) => sensor >= 0)
    const unknown = history.ids.filter((id) => !claims.some((claim) => claim.lookup.has(id)))
    // Text is no fault in a sensor that another layer shows as states.
    const isState = (id: string): boolean => claims.some((claim) => claim.states && claim.lookup.has(id))
    const valueIssues = history.valueIssues((id) => lookup.has(id) || !isState(id), unit)
    this.issues = [...history.issues, ...valueIssues, ...unknownIdIssues(unknown)]

    if (states) {
      this.stateNumbers = history.states.map((state) => states.numberOf(state))
      const strange = [...history.valuesOf(known)].filter((value) => Number.isNaN(this.stateNumbers![value]))
      const names = describe(strange.map((value) => history.states[value]))
      if (strange.length > 0) this.addIssue('unknown-state', `\`states\` does not have them: ${names}`)
      return
    }
    this.filter = history.filterFor(validRange, unit, ids)
    const { range, outlier, faultCode, otherUnit } = history.survey(known, this.filter)
    this.range = range
    if (otherUnit !== undefined && unit) this.addIssue('wrong-unit', `they are in ${otherUnit}, not ${unit}`)
    else if (otherUnit !== undefined)
      this.addIssue('not-a-number', `they need \`unit\` to be ${describe(otherUnit)}`)
    if (faultCode !== undefined)
      this.addIssue(
        'fault-code',
        `they are usual fault codes, such as ${faultCode}, far outside all other readings. Give a \`validRange\` to decide this yourself`,
      )
    if (outlier !== undefined)
      this.addIssue('out-of-range', `they are outside \`validRange\`, such as ${outlier}`)
  }

  /** Writes each row's value, and returns what is wrong with the data. */
  read(time: number, bridging: Bridging, target: Float64Array): DataIssue[] {
    const { history, sensors, stateNumbers } = this
    for (let row = 0; row < sensors.length; row++) {
      if (sensors[row] < 0) target[row] = NaN
      else if (stateNumbers)
        target[row] = stateNumbers[history.heldAt(sensors[row], time, bridging.maxGap)] ?? NaN
      else target[row] = history.valueAt(sensors[row], time, bridging, this.filter)
    }
    return this.issues
  }

  isStale(row: number, time: number, bridging: Bridging): boolean {
    const { history } = this
    const sensor = this.sensors[row]
    if (sensor < 0 || !history.hasBegun(sensor, time)) return false
    return Number.isNaN(
      this.stateNumbers
        ? history.heldAt(sensor, time, bridging.maxGap)
        : history.valueAt(sensor, time, bridging, NO_FILTER),
    )
  }

  private addIssue(cause: DataIssue['cause'], reason: string): void {
    this.issues.push({ cause, rows: [], message: `Readings in the history are left out, because ${reason}.` })
  }
}
