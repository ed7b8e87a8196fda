/** Spells elapsed seconds as a stopwatch does, with hundredths if all of them span less than a minute. */
export function elapsedFormatter(start: number, end: number, locale: string): (time: number) => string {
  const digits = end - start < 60 ? 2 : 0
  const whole = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2, useGrouping: false })
  const seconds = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2, minimumFractionDigits: digits })
  return (time) => {
    const size = Math.round(Math.abs(time) * 10 ** digits) / 10 ** digits
    const hours = Math.max(-start, end) >= 3600 ? [whole.format(Math.floor(size / 3600))] : []
    return (
      (time < 0 && size > 0 ? '−' : '') +
      [...hours, whole.format(Math.floor(size / 60) % 60), seconds.format(size % 60)].join(':')
    )
  }
}
