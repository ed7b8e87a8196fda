import { DateTime } from 'luxon'
import { checkText, optionError } from '../base/options.ts'

/** With these, Luxon reads a text that has no zone as a wall time, and the same in every browser. */
const PARSING = { zone: 'utc', locale: 'en-US', numberingSystem: 'latn' } as const
const QUOTED = /'[^']*'/g
/** A time of day that is read without a format, and many times faster. */
const USUAL_CLOCK = /,? (HH?:mm(:ss([.,]S+)?)?|hh?:mm(:ss)? ?a)$/
const PADDED = /(?<![A-Za-z])([dMHh])\1(?![A-Za-z])/g

export function checkTimeFormat(format: string | undefined): void {
  checkText('timeFormat', format)
  // Luxon would fill in what is missing from today's date, and "dd/mm/yyyy" has minutes for its month.
  if (format && ![/y/, /[MLo]/, /[do]/].every((token) => token.test(format.replace(QUOTED, ''))))
    throw optionError(
      'timeFormat',
      'a pattern with y for the year, M for the month and d for the day, such as "dd/MM/yyyy HH:mm"',
      format,
    )
}

/** A pattern in Luxon's tokens. */
export class TimeFormat {
  /** False if it is only for the date, which any usual time of day may follow. */
  readonly hasClock: boolean
  /** Whether it gives instants, and not wall times. */
  readonly hasZone: boolean
  private readonly parser: ReturnType<typeof DateTime.buildFormatParser>

  constructor(given: string) {
    // Spreadsheets drop leading zeros.
    const format = given.replace(USUAL_CLOCK, '').replace(PADDED, '$1')
    const tokens = format.replace(QUOTED, '')
    this.hasClock = /[Hh]/.test(tokens)
    this.hasZone = /z/i.test(tokens) || /(Z|UTC|GMT)'$/.test(format)
    this.parser = DateTime.buildFormatParser(format, PARSING)
  }

  /** Milliseconds, or NaN. */
  read(text: string): number {
    return DateTime.fromFormatParser(text, this.parser, PARSING).toMillis()
  }
}
