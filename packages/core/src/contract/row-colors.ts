import { phaseAt } from '../base/phase.ts'
import type { IssueList } from '../data/issues.ts'
import type { RowSet } from '../data/row-set.ts'
import type { Accessor } from '../data/rows.ts'
import { type Rgba, UNKNOWN_COLOR, packColor, parseColor } from '../scale/parse-color.ts'
import type { Dataset } from './dataset.ts'

const PULSE_SECONDS = 1.2
/** How far towards white a pulse goes. Any further and the hue would be hard to tell. */
const PULSE_DEPTH = 0.4

/** Each row's colour: its `getColor`, else that of its value or state, else none. */
export class RowColors {
  /** sRGB bytes with red lowest, or 0 for a row that has no colour of its own. */
  packed = new Uint32Array()
  /** Whether some row is in a state that pulses. */
  pulses = false
  /** How far the pulse has swelled, 0..1. */
  swell = 0
  private given: Uint32Array | undefined

  readGiven<Row>(rows: RowSet<Row>, getColor: Accessor<Row, unknown> | undefined, issues: IssueList): void {
    this.given = getColor && new Uint32Array(rows.count)
    const parsed = new Map<unknown, number>()
    for (let index = 0; getColor && index < rows.count; index++) {
      const row = rows.at(index)
      const css = row == null ? undefined : getColor(row, index)
      if (!css) continue
      if (!parsed.has(css)) {
        const color = parseColor(css)
        parsed.set(css, color ? packColor(color) : 0)
      }
      this.given![index] = parsed.get(css)!
      if (this.given![index] === 0) issues.add('bad-style', index, css)
    }
  }

  /** @param time Seconds on the scene's clock. */
  paint<Row>({ shownValues, hasValues, colorScale, states }: Dataset<Row>, time: number): void {
    if (this.packed.length !== shownValues.length) this.packed = new Uint32Array(shownValues.length)
    const { packed, given } = this
    this.swell = Math.sin(Math.PI * phaseAt(time, PULSE_SECONDS)) ** 2
    const lift = PULSE_DEPTH * this.swell
    const ofState = states?.list.map(({ color, pulse }) => packColor(pulse ? lighten(color, lift) : color))
    const unknown = packColor(UNKNOWN_COLOR)
    const color: Rgba = [0, 0, 0, 0]
    this.pulses = false
    for (let row = 0; row < packed.length; row++) {
      const value = shownValues[row]
      if (given?.[row] || !hasValues) packed[row] = given?.[row] ?? 0
      else if (Number.isNaN(value)) packed[row] = unknown
      else if (!ofState) packed[row] = packColor(colorScale.colorAt(value, color))
      else {
        packed[row] = ofState[value]
        this.pulses ||= states!.list[value].pulse
      }
    }
  }
}

function lighten([red, green, blue, alpha]: Rgba, share: number): Rgba {
  return [red + (1 - red) * share, green + (1 - green) * share, blue + (1 - blue) * share, alpha]
}
