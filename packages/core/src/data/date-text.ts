import { DateTime } from 'luxon'
import type { TimeFault } from './time-faults.ts'
import { TimeFormat } from './time-format.ts'

const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?) ?[.日일]?$/
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})\.?$/
const SHORT_YEAR = /^\d\d?[-/. ](\d\d?|[a-z]{3})[-/. ]\d\d$/i
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i
const WITH_NAME = /^(?:(\d\d?)[- /]([a-z]{3,9})|([a-z]{3,9}) (\d\d?)),?[- /](\d{4})$/i
const [DAY_FIRST, MONTH_FIRST] = [1, 2]
const MAX_KEPT = 50_000

/** The wall time at which a day begins, or why the text is none. */
export type Day = number | TimeFault

export function dayOf(year: number, month: number, day: number): Day {
  const date = DateTime.utc(year, month, day)
  return date.isValid ? date.toMillis() : 'impossible'
}

/** Reads the dates of one column, and learns from them whether "01/02/2027" has the day or the month first. */
export class DateReader {
  /** Bits for the orders that dates have shown, and for those that are in force. */
  private seenOrders = 0
  private orders = 0
  /** The orders by which dates that have two meanings were read, or refused. */
  private readonly assumed = new Set<number>()
  private readonly known = new Map<string, Day>()
  private withNames: TimeFormat[] | undefined

  constructor(private readonly format?: TimeFormat) {}

  read(text: string): Day {
    let day = this.known.get(text)
    if (day !== undefined) return day
    if (this.known.size >= MAX_KEPT) this.known.clear()
    this.known.set(text, (day = this.parse(text)))
    return day
  }

  /** Puts what the dates so far have shown into force. Returns whether they must be read again. */
  settle(): boolean {
    const isNew =
      this.orders !== this.seenOrders && [...this.assumed].some((each) => each !== this.seenOrders)
    if (isNew) this.assumed.clear()
    this.orders = this.seenOrders
    this.known.clear()
    return isNew
  }

  private parse(given: string): Day {
    if (this.format) {
      const day = this.format.read(given)
      return Number.isNaN(day) ? 'format' : day
    }
    const text = given.replace(WEEKDAY, '')
    let parts = YEAR_FIRST.exec(text) ?? COMPACT.exec(text)
    if (parts) return dayOf(Number(parts[1]), Number(parts[2]), Number(parts[3]))
    parts = YEAR_LAST.exec(text)
    if (parts) return this.inOrder(Number(parts[1]), Number(parts[3]), Number(parts[4]), parts[2])
    parts = WITH_NAME.exec(text)
    if (parts) return this.byName(`${parts[1] ?? parts[4]} ${parts[2] ?? parts[3]} ${parts[5]}`)
    return SHORT_YEAR.test(text) ? 'shortYear' : 'unknown'
  }

  private inOrder(first: number, second: number, year: number, mark: string): Day {
    const [dayFirst, monthFirst] = [dayOf(year, second, first), dayOf(year, first, second)]
    if (dayFirst === monthFirst) return dayFirst
    if (dayFirst === 'impossible' || monthFirst === 'impossible') {
      this.seenOrders |= monthFirst === 'impossible' ? DAY_FIRST : MONTH_FIRST
      return monthFirst === 'impossible' ? dayFirst : monthFirst
    }
    // Where dates are written with points, the day comes first.
    const orders = this.orders || (mark === '.' ? DAY_FIRST : 0)
    this.assumed.add(orders)
    return orders === DAY_FIRST ? dayFirst : orders === MONTH_FIRST ? monthFirst : 'order'
  }

  private byName(text: string): Day {
    this.withNames ??= [new TimeFormat('d MMM yyyy'), new TimeFormat('d MMMM yyyy')]
    return this.withNames.map((format) => format.read(text)).find(Number.isFinite) ?? 'unknown'
  }
}
