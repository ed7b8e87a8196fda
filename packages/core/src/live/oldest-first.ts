import { toId } from '../data/rows.ts'
import { type Time, readTime } from '../data/time.ts'
import { MAX_BACKLOG_MS } from './sensor-clocks.ts'

type Timed = { id: string | number; time?: Time | null } | null | undefined

/** Two falling times may be a reading and a straggler. This many are the order of the list. */
const LEAST_RUN = 3

/** Turns round the readings of each sensor that a batch lists newest first, as history services do. All others keep their places. */
export function oldestFirst<Reading extends Timed>(readings: readonly Reading[]): readonly Reading[] {
  const times = readings.map((reading) => (reading?.time == null ? NaN : readTime(reading.time)))
  const known = times.filter((time) => !Number.isNaN(time))
  if (known.every((time, i) => i === 0 || time >= known[i - 1])) return readings

  const placesById = new Map<string, number[]>()
  readings.forEach((reading, place) => {
    const id = toId(reading?.id)
    if (placesById.has(id)) placesById.get(id)!.push(place)
    else placesById.set(id, [place])
  })
  const turned = [...readings]
  for (const places of placesById.values()) {
    const isFalling = places.every((place, i) => i === 0 || times[place] < times[places[i - 1]])
    const span = times[places[0]] - times[places.at(-1)!]
    if (places.length >= LEAST_RUN && isFalling && span < MAX_BACKLOG_MS)
      places.forEach((place, i) => (turned[place] = readings[places.at(-1 - i)!]))
  }
  return turned
}
