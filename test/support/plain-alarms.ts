/** The alarms of readings that are in their true order, worked out as plainly as can be. */
export function plainAlarms(thresholds, readings) {
  const [events, on] = [[], new Map()]
  for (const { id, value, time } of readings) {
    for (const { id: name, above = Infinity, below = -Infinity, hysteresis = 0, ids } of thresholds) {
      if (value === null || (ids && !ids.includes(id))) continue
      const key = `${id} ${name}`
      const alarm = on.get(key)
      if (
        alarm?.isHigh ? value > above - hysteresis : alarm && value < below + hysteresis && value <= above
      ) {
        alarm.values.push(value)
        continue
      }
      if (on.delete(key)) events.push(`${key} ${value} off`)
      if (value <= above && value >= below) continue
      on.set(key, { isHigh: value > above, values: [value], since: time })
      events.push(`${key} ${value} on`)
    }
  }
  const standing = [...on].map(
    ([key, { isHigh, values, since }]) =>
      `${key} ${values.at(-1)} ${(isHigh ? Math.max : Math.min)(...values)} ${since}`,
  )
  return { events, standing: standing.sort() }
}
