import { DAY_MS, MINUTE_MS, checkTimeZone } from '#core/data/wall-clock.ts'
import type { Playback } from '#core/live/playback.ts'
import { elapsedFormatter } from './format-elapsed.ts'

function isThisYear(time: number, timeZone: string | undefined): boolean {
  const years = new Intl.DateTimeFormat('en', { year: 'numeric', timeZone })
  return years.format(time) === years.format(Date.now())
}

/** Spells a playback's times as finely as its span calls for: a date and time, or a stopwatch for elapsed seconds. */
export function timeFormatter(
  { start, end, timeUnit }: Pick<Playback, 'start' | 'end' | 'timeUnit'>,
  locale: string,
  zoneName?: string,
): (time: number) => string {
  if (timeUnit === 'elapsed') return elapsedFormatter(start, end, locale)
  const toMs = timeUnit === 'ms' ? 1 : 1000
  const span = (end - start) * toMs
  const fractionalSecondDigits = span < MINUTE_MS ? 2 : undefined
  checkTimeZone(zoneName)
  const timeZone = zoneName || undefined
  const hasYear = span > 180 * DAY_MS || ![start, end].every((time) => isThisYear(time * toMs, timeZone))
  const format = new Intl.DateTimeFormat(locale, {
    year: hasYear ? 'numeric' : undefined,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: span < DAY_MS / 4 ? '2-digit' : undefined,
    fractionalSecondDigits,
    timeZone,
  })
  return (time) => format.format(time * toMs)
}
