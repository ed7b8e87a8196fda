import { withRoom } from '../base/grow.ts'
import { describe } from '../base/options.ts'
import type { DataIssue } from '../data/issues.ts'
import { TIME_FORMS, type Time, readTime } from '../data/time.ts'

/** A time further ahead of this machine's than this comes from a wrong clock or zone. Milliseconds. */
const MAX_LEAD_MS = 10 * 60_000
/** One or two readings that are older than the one held are stragglers. This many in a row are the sensor's clock. */
const BELIEVED_AT = 3
/** No straggler or backlog is older than this. Milliseconds. */
export const MAX_BACKLOG_MS = 30 * 86_400_000
/** A backlog fills an outage, and may begin this much before it. Milliseconds. */
const OVERLAP_MS = 2 * 60_000
/** An outage is forgotten this long after its end. Milliseconds. */
const OUTAGE_MEMORY_MS = 10 * 60_000
/** For each slot: when the reading that is held was measured, the call that brought it, the longest recent outage, and its arrival. */
const [HELD, CALL, GAP_FROM, GAP_TO, ARRIVED, STRIDE] = [0, 1, 2, 3, 4, 5]
const TAKEN = 'Its readings are taken as just measured.'

/**
 * Takes a reading. `time` is when it was measured or, if that is unknown or wrong, when it arrived.
 * @param isNews False for one that is only to be shown, because alarms and charts may have had it before.
 */
export type Accept = (slot: number, value: unknown, time: number, isNews: boolean) => void

/** Readings in a row that could not follow the one held. */
interface Doubt {
  readings: { value: unknown; arrived: number }[]
  /** Of the last of them; NaN if it could not be read. */
  measured: number
  /** The call that brought the last of them. */
  call: number
}

interface Fault {
  /** Completes "The time of sensor a …". */
  reason: string
  /** For a clock that went back: the time that it must reach again to be right. */
  until?: number
  /** For times that cannot be read: whether the readings are taken all the same by now. */
  isBelieved?: boolean
}

function spell(time: Time | null | undefined, measured: number): string {
  const date = new Date(measured).toJSON()
  return typeof time === 'number' && date ? `${time}, which is ${date}` : describe(time)
}

/** Orders each sensor's readings by their times, and notices when those come from a wrong clock. */
export class SensorClocks {
  private table = new Float64Array(256 * STRIDE)
  private readonly doubts = new Map<number, Doubt>()
  private readonly faults = new Map<number, Fault>()
  private readonly stale = new Set<number>()
  private faultCount = 0

  constructor(private readonly accept: Accept) {}

  /** Rises when a fault begins or ends. */
  get version(): number {
    return this.faultCount
  }

  /** For a slot that is given to a new sensor. */
  reset(slot: number): void {
    this.table = withRoom(this.table, (slot + 1) * STRIDE)
    this.table.fill(-Infinity, slot * STRIDE, (slot + 1) * STRIDE)
    this.markStale(slot)
    this.stale.delete(slot)
  }

  /** The sensor's next reading is then shown whatever its time. */
  markStale(slot: number): void {
    this.stale.add(slot)
    this.doubts.delete(slot)
    this.setFault(slot, undefined)
  }

  /**
   * Hands on the reading if it is the sensor's latest. When a wrong clock shows, the readings that were doubted come first.
   * @param call The same number for all readings of one `setMany`.
   */
  offer(slot: number, value: unknown, time: Time | null | undefined, now: number, call: number): void {
    const held = this.table[slot * STRIDE + HELD]
    const isTimed = time != null && time !== ''
    const measured = isTimed ? readTime(time) : now
    const isAhead = measured > now + MAX_LEAD_MS
    const correctsLead = held > now + MAX_LEAD_MS && measured <= now + MAX_LEAD_MS
    if (isTimed && !(measured >= held) && !correctsLead)
      return this.doubt(slot, value, time, measured, now, call)

    if (this.doubts.size > 0) this.doubts.delete(slot)
    if (this.stale.size > 0) this.stale.delete(slot)
    if (isTimed) this.hold(slot, measured, now, call)
    const fault = this.faults.size > 0 ? this.faults.get(slot) : undefined
    const isBehind = fault?.until !== undefined && measured < fault.until
    if (isAhead && !fault)
      this.setFault(slot, { reason: `lies in the future: ${spell(time, measured)}. ${TAKEN}` })
    else if (fault && !isAhead && !isBehind) this.setFault(slot, undefined)
    this.accept(slot, value, isAhead || isBehind ? now : measured, true)
  }

  issues(idOf: (slot: number) => string): DataIssue[] {
    const [first] = this.faults
    if (!first) return []
    const others = this.faults.size > 1 ? ` Sensors with a wrong time: ${this.faults.size} in all.` : ''
    const message = `The time of sensor ${describe(idOf(first[0]))} ${first[1].reason}${others}`
    return [{ cause: 'bad-time', rows: [], message }]
  }

  private doubt(slot: number, value: unknown, time: Time, measured: number, now: number, call: number): void {
    const held = this.table[slot * STRIDE + HELD]
    const isUnread = Number.isNaN(measured)
    if (isUnread && this.faults.get(slot)?.isBelieved) return this.accept(slot, value, now, true)
    if (isUnread && this.faults.get(slot)?.isBelieved === undefined) {
      const reason = `is not ${TIME_FORMS}: ${describe(time)}. Its readings are left out until ${BELIEVED_AT} have come in a row.`
      this.setFault(slot, { reason, isBelieved: false })
    }
    if (!isUnread && this.stale.delete(slot)) this.accept(slot, value, measured, false)
    let doubt = this.doubts.get(slot)
    // A clock runs forwards. Times that fall are a backlog, sent newest first.
    if (!doubt || measured < doubt.measured) this.doubts.set(slot, (doubt = { readings: [], measured, call }))
    else if (this.isBacklog(slot, doubt, measured, now, call)) doubt.readings.pop()
    Object.assign(doubt, { measured, call })
    doubt.readings.push({ value, arrived: now })
    if (doubt.readings.length < BELIEVED_AT && !(held - measured > MAX_BACKLOG_MS)) return

    this.doubts.delete(slot)
    if (isUnread) this.faults.get(slot)!.isBelieved = true
    else {
      const until = Math.min(now, Math.max(held, this.faults.get(slot)?.until ?? held))
      this.setFault(slot, { reason: `went back, to ${spell(time, measured)}. ${TAKEN}`, until })
      this.hold(slot, measured, now, call)
    }
    for (const each of doubt.readings) this.accept(slot, each.value, each.arrived, true)
  }

  /** Whether an old reading and the one before it come from a right clock, late. */
  private isBacklog(slot: number, doubt: Doubt, measured: number, now: number, call: number): boolean {
    const [held, heldCall, gapFrom] = this.table.subarray(slot * STRIDE)
    if (doubt.call === call && heldCall !== call && !Number.isNaN(measured)) return true
    // A live sensor's readings arrive at the pace of their times, and a backlog's much faster.
    const isHurried = now - doubt.readings.at(-1)!.arrived < (measured - doubt.measured) / 2
    return isHurried && measured >= Math.min(held, gapFrom) - OVERLAP_MS && held <= now + OVERLAP_MS
  }

  private hold(slot: number, measured: number, now: number, call: number): void {
    const { table } = this
    const at = slot * STRIDE
    // A gap in the times with none in the arrivals is a clock that was set.
    const gap = measured - table[at + HELD]
    const before = gap > 0 && gap < 2 * (now - table[at + ARRIVED]) ? measured - gap : measured
    const isRecent = Math.abs(measured - table[at + GAP_TO]) < OUTAGE_MEMORY_MS
    if (!isRecent || measured - before >= table[at + GAP_TO] - table[at + GAP_FROM]) {
      table[at + GAP_FROM] = before
      table[at + GAP_TO] = measured
    }
    table[at + HELD] = measured
    table[at + CALL] = call
    table[at + ARRIVED] = now
  }

  private setFault(slot: number, fault: Fault | undefined): void {
    if (fault) this.faults.set(slot, fault)
    if (fault || this.faults.delete(slot)) this.faultCount++
  }
}
