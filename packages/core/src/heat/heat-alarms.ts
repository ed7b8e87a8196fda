import { sameNumbers } from '../base/options.ts'
import { IssueList } from '../data/issues.ts'
import type { PartBinder } from '../data/positions.ts'
import { Alarms } from '../live/alarms.ts'
import { type HeatPass, readHeatRows, readsTheSame } from './heat-rows.ts'
import type { HeatOptions } from './options.ts'

/** A sensor that is placed by its part has alarms with no model too. */
const ANYWHERE: PartBinder = { bind: (names) => new Float64Array(names.length * 3) }

/** The alarms of a heat component. They read its rows themselves, so that they go on where it cannot be drawn. */
export class HeatAlarms<Row> extends Alarms<Row> {
  private read: { options: HeatOptions<Row>; pass: HeatPass<Row> } | undefined
  /** The values that were judged last, which may be written ones. */
  private values: Float64Array | undefined

  /** @param left Alarms of an earlier mount that are still running. It takes over from one that is like itself, and removes it. */
  setHeatOptions(options: HeatOptions<Row>, left?: Set<HeatAlarms<Row>>): void {
    const { data, readings, thresholds } = options
    const before = this.read
    if (!thresholds) this.read = undefined
    // While the rows load again, their alarms stand.
    else if (data != null && !(before && readsTheSame(options, before.options)))
      this.read = {
        options,
        pass: readHeatRows({ ...options, binder: ANYWHERE }, new IssueList(), before?.pass.positions),
      }
    const pass = this.read?.pass
    if (!pass) return this.setOptions(undefined, { ...options, thresholds: [] })

    const earlier = [...(left ?? [])].find((other) => !before && other.watches(pass.rows, thresholds!))
    if (earlier && left!.delete(earlier)) this.takeOver(earlier)
    this.setOptions(readings || undefined, options, pass)
    const isUnchanged =
      before &&
      !(pass !== before.pass && pass.mayHaveMoved) &&
      sameNumbers(pass.values ?? [], before.pass.values ?? [])
    const values = isUnchanged ? this.values : pass.values
    if (values && !readings) this.setValues(values)
  }

  override setValues(values: Float64Array): void {
    this.values = values
    super.setValues(values)
  }
}
