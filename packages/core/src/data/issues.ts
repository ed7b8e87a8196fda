import { describe } from '../base/options.ts'
import { SWAPPED_HINT } from './point.ts'

const CAUSES = {
  'bad-position': 'skipped, for want of a usable position',
  'bad-latitude': `skipped, for a latitude beyond ±90°. ${SWAPPED_HINT}`,
  'zero-position':
    'skipped, because longitude and latitude are both 0, far from all other rows, as when a fix is missing',
  'shared-position':
    'at the same position as another row that reads differently. The field takes their mean, and its error leaves their spread out',
  'far-position':
    'left out of the field, for lying far from all other rows. With a `radius`, every row counts',
  'bad-geometry': 'skipped, for want of a usable geometry',
  'encoded-geometry': "skipped, because only a whole collection in ECharts' UTF8Encoding can be decoded",
  'bad-style': 'drawn in the default style, because a colour or size is not usable',
  'bad-icon': 'drawn without the icon, because it cannot be loaded or is no image',
  'bad-priority': 'given room last, because the priority is not a number',
  'bad-height':
    'drawn without a height or level count that is given, because it is not a length, is negative or is below the base',
  'ambiguous-height':
    'drawn without a height or level count that is given, because its comma may be a decimal point or a thousands separator. Convert it in the accessor',
  'missing-value': 'without a reading',
  'not-a-number': 'without a reading, because the value is not a number',
  'ambiguous-number':
    'without a reading, because the mark in the number may set off decimals or thousands, and the other readings do not settle which. Convert it in the accessor',
  'wrong-unit': 'without a reading, because the value is not in the `unit` of the layer',
  'fault-code':
    'without a reading, because the value is a usual fault code, far outside all other readings. Give a `validRange` to decide this yourself',
  'out-of-range': 'without a reading, because the value is outside `validRange`',
  'unknown-state': 'left without a state, because `states` does not have it',
  'duplicate-id': 'under an id that another row has',
  'missing-id': 'matched with nothing, for want of an id',
  'bad-time': 'skipped, because the time cannot be read',
  'unknown-zone': 'put in a zone by position, because `getZone` names one that `zones` does not have',
  'unknown-id': 'for an id that no row has',
  'too-many': 'dropped, for want of room',
  'stray-part': 'not framed, for lying far from the rest of the model',
  'missing-part': 'skipped, for want of a part',
  'shared-part': 'not shown, because an earlier row has the same part',
  'unknown-name': 'for a name that the model does not have',
}

export type DataIssueCause = keyof typeof CAUSES

/** All the rows that share one fault. */
export interface DataIssue {
  cause: DataIssueCause
  /** Indexes into `data`. Empty where the fault is not in a row, as with an unknown name. */
  rows: number[]
  /** A sentence that names the first rows, what they held and the cause. */
  message: string
}

export type DataIssueHandler = (issues: DataIssue[]) => void

const EXAMPLES_SHOWN = 3

/** Gathers the faults of one pass over the data. */
export class IssueList {
  private readonly found = new Map<DataIssueCause, { rows: number[]; examples: string[] }>()

  /** @param noun What a message calls one of the rows. */
  constructor(private readonly noun = 'row') {}

  /** @param hint Asked only for the rows that the message shows. */
  add(cause: DataIssueCause, row: number, got: unknown, hint?: () => string): void {
    let entry = this.found.get(cause)
    if (!entry) this.found.set(cause, (entry = { rows: [], examples: [] }))
    if (entry.rows.push(row) <= EXAMPLES_SHOWN)
      entry.examples.push(`row ${row}: ${describe(got)}${hint ? ` ${hint()}` : ''}`)
  }

  toArray(): DataIssue[] {
    return Array.from(this.found, ([cause, { rows, examples }]) => {
      const subject = rows.length === 1 ? `1 ${this.noun} is` : `${rows.length} ${this.noun}s are`
      const more = rows.length > EXAMPLES_SHOWN ? ', …' : ''
      return { cause, rows, message: `${subject} ${CAUSES[cause]} (${examples.join(', ')}${more}).` }
    })
  }
}

/** The report on readings for ids that no row has. */
export function unknownIdIssues(ids: readonly string[]): DataIssue[] {
  if (ids.length === 0) return []
  return [
    {
      cause: 'unknown-id',
      rows: [],
      message: `There are readings ${CAUSES['unknown-id']}: ${ids.length} in all, ${describe(ids)}.`,
    },
  ]
}

/** Replaces the issues that one part of a component has found. */
export type ReportIssues = (source: string, issues: DataIssue[]) => void

/** Delivers a component's issues: all of them to its handler when they change or clear, or else as one warning per cause. */
export class IssueReporter {
  private readonly warned = new Set<DataIssueCause>()
  private readonly bySource = new Map<string, DataIssue[]>()
  private hasNews = false

  /** Replaces the issues that one part of the component has found. */
  set(source: string, issues: DataIssue[]): void {
    // A handler that sets state renders again, which reads the data again: only news may reach it.
    this.hasNews ||= !sameIssues(issues, this.bySource.get(source) ?? [])
    this.bySource.set(source, issues)
  }

  report(issues: DataIssue[], handler: DataIssueHandler | undefined): void {
    this.set('', issues)
    this.deliver(handler)
  }

  deliver(handler: DataIssueHandler | undefined): void {
    if (!this.hasNews) return
    this.hasNews = false
    const issues = [...this.bySource.values()].flat()
    if (handler) return handler(issues)
    for (const { cause, message } of issues) {
      if (!this.warned.has(cause)) console.warn(`Twinglow: ${message}`)
      this.warned.add(cause)
    }
  }
}

function sameIssues(a: DataIssue[], b: DataIssue[]): boolean {
  return a.length === b.length && a.every((issue, i) => sameIssue(issue, b[i]))
}

function sameIssue(a: DataIssue, b: DataIssue): boolean {
  return a === b || (a.message === b.message && a.rows.every((row, i) => row === b.rows[i]))
}
