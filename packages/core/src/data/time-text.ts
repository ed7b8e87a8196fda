import { type Day, DateReader, dayOf } from './date-text.ts'
import { toAscii } from './number.ts'
import type { TimeFault } from './time-faults.ts'
import { TimeFormat } from './time-format.ts'
import { MINUTE_MS, WallClock, isTimeZone } from './wall-clock.ts'

export interface TimeSpelling {
  /** The IANA zone of times that have none, such as "Europe/Paris" or "UTC". @default the browser's */
  timeZone?: string
  /** How times are spelt, in Luxon's tokens, such as "dd/MM/yyyy HH:mm". Needed only where the times leave a doubt. */
  timeFormat?: string
}

/** What machines write. Each field is in a fixed place, so it is read without making anything. */
const ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-][01]\d:[0-5]\d)?$/
/** These two have the same groups: date, half of the day, hour, minute, second, fraction, half of the day, zone. */
const WITH_CLOCK =
  /^(.{6,40}?)(?:[T_, ]+|(?<=日))(上午|下午|午前|午後)? ?(\d\d?)[:：时時点](\d\d?)(?:[:：分](\d\d?)(?:[.,](\d+))?)?(?:[分秒]| Uhr)? ?(?:([ap])\.?m\b\.?)? *(.*)$/i
const COMPACT =
  /^(\d{8}|\d{4}-\d\d-\d\d)[T_ ]?()(\d\d)(?:(\d\d)(?:(\d\d)(?:[.,]?(\d+))?)?)?() *([a-z+[-].*)?$/i
/** An offset, which a zone's name may follow in brackets. */
const OFFSET = /^(?:Z|UTC?|GMT|(?:UTC|GMT)? ?([+−-])([01]?\d)(?::?([0-5]\d))?(?: UTC)?) ?(?:\[.*\]|\(.*\))?$/i
const ZONE_NAME = /^\[?([a-z]+\/[\w/+-]+|UTC)\]?$/i
const PLAIN_CLOCK = /\d\d:\d\d(:\d\d)?$/y
const AFTERNOON = /p|下|後/i

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48
}

/** Milliseconds into the day, or NaN. */
function clockTime(hour: number, minute: number, second: number, milliseconds: number): number {
  // A leap second ends a quarter of an hour in every zone. It must stay before the next minute.
  if (second === 60 && minute % 15 === 14) return clockTime(hour, minute, 59, 999)
  const isMidnight = hour === 24 && minute + second + milliseconds === 0
  if (!isMidnight && !(hour <= 23 && minute <= 59 && second <= 59)) return NaN
  return (hour * 60 + minute) * MINUTE_MS + second * 1000 + milliseconds
}

/** Reads times that are text, as milliseconds. After each, its fields tell more about that one. */
export class TimeTextReader {
  /** Why the time was NaN. */
  fault: TimeFault = 'unknown'
  /** As a `WallClock` has it. 0 for a time with an offset. */
  repeatsAfter = 0
  readonly dates: DateReader
  private readonly format: TimeFormat | undefined
  private readonly clock: WallClock
  private readonly namedClocks = new Map<string, WallClock>()
  /** By their digits as one number. */
  private readonly isoDays = new Map<number, Day>()
  /** Of the last text that ended in a plain time of day: all before that, and the date in it. */
  private last: { start: string; date: string } | undefined

  constructor({ timeZone, timeFormat }: TimeSpelling = {}) {
    this.format = timeFormat ? new TimeFormat(timeFormat) : undefined
    this.dates = new DateReader(this.format)
    this.clock = new WallClock(timeZone)
  }

  /** Whether `readIso` takes this text. */
  isIso(text: string): boolean {
    return ISO.test(text)
  }

  read(given: string): number {
    const { format } = this
    this.repeatsAfter = 0
    if (this.isOnLastDay(given)) return this.readOnLastDay(given)
    const text = toAscii(given)
    const time = format?.hasClock ? this.readFormatted(text, format) : this.readParts(text)
    return time !== time && format && ISO.test(text) ? this.readIso(text) : time
  }

  readIso(text: string): number {
    this.repeatsAfter = 0
    const year = twoDigits(text, 0) * 100 + twoDigits(text, 2)
    const key = year * 10_000 + twoDigits(text, 5) * 100 + twoDigits(text, 8)
    let day = this.isoDays.get(key)
    if (day === undefined) this.isoDays.set(key, (day = dayOf(year, twoDigits(text, 5), twoDigits(text, 8))))
    if (typeof day === 'string') return this.refuse(day)
    let at = 19
    let fraction = 0
    let scale = 1
    if (text[at] === '.') {
      for (at++; at < text.length && text[at] >= '0' && text[at] <= '9'; at++, scale *= 10)
        fraction = fraction * 10 + text.charCodeAt(at) - 48
    }
    const wall =
      day +
      clockTime(twoDigits(text, 11), twoDigits(text, 14), twoDigits(text, 17), (fraction * 1000) / scale)
    if (wall !== wall) return this.refuse('impossible')
    if (at === text.length) return this.fromWall(wall)
    if (text[at] === 'Z') return wall
    const offset = (twoDigits(text, at + 1) * 60 + twoDigits(text, at + 4)) * MINUTE_MS
    return text[at] === '-' ? wall + offset : wall - offset
  }

  fromWall(wall: number, clock = this.clock): number {
    const instant = clock.toInstant(wall)
    this.repeatsAfter = clock.repeatsAfter
    return instant
  }

  refuse(fault: TimeFault): number {
    this.fault = fault
    return NaN
  }

  /** Rows mostly follow each other within a day, and then only their times of day need reading. */
  private isOnLastDay(text: string): boolean {
    if (!this.last || !text.startsWith(this.last.start)) return false
    PLAIN_CLOCK.lastIndex = this.last.start.length
    return PLAIN_CLOCK.test(text)
  }

  private readOnLastDay(text: string): number {
    const at = this.last!.start.length
    const day = this.dates.read(this.last!.date)
    if (typeof day === 'string') return this.refuse(day)
    const second = text.length > at + 5 ? twoDigits(text, at + 6) : 0
    const wall = day + clockTime(twoDigits(text, at), twoDigits(text, at + 3), second, 0)
    return wall === wall ? this.fromWall(wall) : this.refuse('impossible')
  }

  private readFormatted(text: string, format: TimeFormat): number {
    const time = format.read(text)
    if (time !== time) return this.refuse('format')
    return format.hasZone ? time : this.fromWall(time)
  }

  private readParts(text: string): number {
    const parts = COMPACT.exec(text) ?? WITH_CLOCK.exec(text)
    const day = this.dates.read(parts?.[1] ?? text)
    if (typeof day === 'string') return this.refuse(day)
    if (!parts) return this.fromWall(day)
    const half = parts[2] || parts[7]
    const start = text.slice(0, parts[1].length + 1)
    if (!half && start.endsWith(' ')) this.last = { start, date: parts[1] }
    let hour = Number(parts[3])
    if (half && hour <= 12) hour = (hour % 12) + (AFTERNOON.test(half) ? 12 : 0)
    else if (half && !AFTERNOON.test(half)) hour = NaN
    const milliseconds = parts[6] ? (Number(parts[6]) * 1000) / 10 ** parts[6].length : 0
    const wall = day + clockTime(hour, Number(parts[4] ?? 0), Number(parts[5] ?? 0), milliseconds)
    if (wall !== wall) return this.refuse('impossible')
    return parts[8] ? this.inZone(wall, parts[8]) : this.fromWall(wall)
  }

  private inZone(wall: number, zone: string): number {
    const parts = OFFSET.exec(zone)
    if (parts) {
      const offset = (Number(parts[2] ?? 0) * 60 + Number(parts[3] ?? 0)) * MINUTE_MS
      return parts[1] === '+' ? wall - offset : wall + offset
    }
    // An abbreviation will not do: CST is Chicago's time, and Shanghai's.
    const name = ZONE_NAME.exec(zone)?.[1]
    if (!name || !isTimeZone(name)) return this.refuse('zone')
    if (!this.namedClocks.has(name)) this.namedClocks.set(name, new WallClock(name))
    return this.fromWall(wall, this.namedClocks.get(name))
  }
}
