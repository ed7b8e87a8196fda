import { checkNumber, checkText, optionError, withDefaults } from '../base/options.ts'
import type { DataIssueHandler } from '../data/issues.ts'
import { checkValidRange } from '../data/reading.ts'
import type { Accessor, RowData } from '../data/rows.ts'
import type { ReadingSource } from '../live/source.ts'
import { type Levels, checkDomain } from '../scale/color-scale.ts'
import type { Colors } from '../scale/ramps.ts'
import type { StateStyle } from '../scale/state-scale.ts'

/** What every layer takes, whatever it draws. */
export interface LayerOptions<Row = unknown> {
  /** Your own rows, or a GeoJSON collection. `undefined` means loading. */
  data?: RowData<Row>
  /** What tells a row from the others. Ids compare as strings. @default row.id, else the index */
  getId?: Accessor<Row, unknown>
  /** A number or its text or, with `states`, a state. Anything else is a missing reading. @default row.value */
  getValue?: Accessor<Row, unknown>
  /** `[min, max]` in the data's unit, inclusive. A reading outside it is missing. */
  validRange?: readonly number[]
  /** A store or a playback that supplies the values by id. The rows then need no value of their own. */
  readings?: ReadingSource
  /** A ramp name, CSS colours, `[value, colour]` stops in the data's unit, or a function of 0..1. @default a ramp that suits the layer */
  colors?: Colors
  /** `[min, max]` in the data's unit. Values beyond it take the end colour. By default it follows the data. */
  domain?: readonly number[]
  /** Stepped colours: a count, or the values at which they change. */
  bands?: Levels
  /** Shown in the legend and the tooltip. */
  unit?: string
  /** Seconds over which new values ease in. @default 0.4 */
  transition?: number
  /** A colour for each state, in place of a scale of numbers: `{ running: 'green', fault: { color: 'red', label: 'Fault', pulse: true } }`. */
  states?: Readonly<Record<string, StateStyle>>
  /** The id of the selected row, which is highlighted. */
  selected?: string | number | null
  /** A click asks for a row to be selected. */
  onSelect?: (id: string, row: Row) => void
  /** Hears of rows that are skipped, restyled or without a reading. Without it, there is one console warning for each cause. */
  onDataIssue?: DataIssueHandler
}

const LAYER_DEFAULTS = { unit: '', transition: 0.4 }

/** `data` is left open, since heat also takes columns. */
export type LayerSettings<Row> = Omit<LayerOptions<Row>, 'data'> &
  typeof LAYER_DEFAULTS & { data?: unknown; colors: Colors }

const VALUE_OPTIONS = [
  'getValue',
  'readings',
  'states',
  'colors',
  'domain',
  'bands',
  'unit',
  'validRange',
] as const

/** Whether any option is given that is only about values. */
export function asksForValues(options: Partial<Record<(typeof VALUE_OPTIONS)[number], unknown>>): boolean {
  return VALUE_OPTIONS.some((name) => options[name] != null)
}

/** Fills in the defaults that all layers share, and throws on a bad option. */
export function readLayerOptions<Row, Options extends Omit<LayerOptions<Row>, 'data'> & { data?: unknown }>(
  options: Options,
  colors: Colors,
): Options & LayerSettings<Row> {
  const settings = withDefaults({ ...LAYER_DEFAULTS, colors }, options) as Options & LayerSettings<Row>
  const { readings } = settings
  checkValidRange(settings.validRange)
  if (readings && typeof readings.connect !== 'function')
    throw optionError('readings', 'a store or a playback', readings)
  checkDomain(settings.domain)
  checkNumber('transition', settings.transition, { min: 0 })
  checkText('unit', settings.unit)
  settings.data ??= undefined
  return settings
}
