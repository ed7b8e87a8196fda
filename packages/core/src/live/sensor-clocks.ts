import { withRoom } from '../base/grow.ts'
import { describe } from '../base/options.ts'
import type { DataIssue } from '../data/issues.ts'
import { TIME_FORMS, type Time, readTime } from '../data/time.ts'

/** A time further ahead of this machine's than this comes from a wrong clock or zone. Milliseconds. */
const MAX_LEAD_MS = 10 * 60_000
/** One or two readings that are older than the one held are stragglers. This many in a row are the sensor's clock. */
const BELIEVED_AT = 3
/** No backlog is older than this. Milliseconds. */
const MAX_BACKLOG_MS = 30 * 86_400_000
const TAKEN = 'Its readings are taken as just measured.'

/** Takes a reading. `time` is when it was measured or, if that is unknown or wrong, when it arrived. */
export type Accept = (slot: number, value: unknown, time: number) => void

/** Readings in a row that could not follow the one held. */
interface Doubt {
  values: unknown[]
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

/** Orders each sensor's readings by their times, and notices when those come from a wrong clock. */
export class SensorClocks {
  /** By slot: when the reading that is held was measured, and the call that brought it. */
  private held = new Float64Array(512)
  private readonly doubts = new Map<number, Doubt>()
  private readonly faults = new Map<number, Fault>()
  private faultCount = 0

  constructor(private readonly accept: Accept) {}

  /** Rises when a fault begins or ends. */
  get version(): number {
    return this.faultCount
  }

  /** For a new sensor, and for one that has gone stale, whose next reading counts whatever its time. */
  reset(slot: number): void {
    this.held = withRoom(this.held, slot * 2 + 2)
    this.hold(slot, -Infinity, -1)
    this.doubts.delete(slot)
    this.setFault(slot, undefined)
  }

  /**
   * Hands on the reading if it is the sensor's latest. When a wrong clock shows, the readings that were doubted come first.
   * @param call The same number for all readings of one `setMany`.
   */
  offer(slot: number, value: unknown, time: Time | null | undefined, now: number, call: number): void {
    const held = this.held[slot * 2]
    const isTimed = time != null && time !== ''
    const measured = isTimed ? readTime(time) : now
    const isAhead = measured > now + MAX_LEAD_MS
    const correctsLead = held > now + MAX_LEAD_MS && measured <= now + MAX_LEAD_MS
    if (isTimed && !(measured >= held) && !correctsLead)
      return this.doubt(slot, value, time, measured, now, call)

    if (this.doubts.size > 0) this.doubts.delete(slot)
    if (isTimed) this.hold(slot, measured, call)
    const fault = this.faults.size > 0 ? this.faults.get(slot) : undefined
    const isBehind = fault?.until !== undefined && measured < fault.until
    if (isAhead && !fault) this.setFault(slot, { reason: `lies in the future: ${describe(time)}. ${TAKEN}` })
    else if (fault && !isAhead && !isBehind) this.setFault(slot, undefined)
    this.accept(slot, value, isAhead || isBehind ? now : measured)
  }

  issues(idOf: (slot: number) => string): DataIssue[] {
    const [first] = this.faults
    if (!first) return []
    const others = this.faults.size > 1 ? ` Sensors with a wrong time: ${this.faults.size} in all.` : ''
    const message = `The time of sensor ${describe(idOf(first[0]))} ${first[1].reason}${others}`
    return [{ cause: 'bad-time', rows: [], message }]
  }

  private doubt(slot: number, value: unknown, time: Time, measured: number, now: number, call: number): void {
    const [held, heldCall] = this.held.subarray(slot * 2)
    const isUnread = Number.isNaN(measured)
    if (isUnread && this.faults.get(slot)?.isBelieved) return this.accept(slot, value, now)
    if (isUnread && this.faults.get(slot)?.isBelieved === undefined) {
      const reason = `is not ${TIME_FORMS}: ${describe(time)}. Its readings are left out until ${BELIEVED_AT} have come in a row.`
      this.setFault(slot, { reason, isBelieved: false })
    }
    let doubt = this.doubts.get(slot)
    // A clock runs forwards. Times that fall are a backlog, sent newest first.
    if (!doubt || measured < doubt.measured)
      this.doubts.set(slot, (doubt = { values: [], measured, call: -1 }))
    // So are older readings that come together after a newer one.
    const isBacklog = doubt.call === call && heldCall !== call && held - measured < MAX_BACKLOG_MS
    if (isBacklog) doubt.values.pop()
    Object.assign(doubt, { measured, call })
    doubt.values.push(value)
    if (doubt.values.length < BELIEVED_AT) return

    this.doubts.delete(slot)
    if (isUnread) this.faults.get(slot)!.isBelieved = true
    else {
      const reason = `went back, to ${describe(time)}. ${TAKEN}`
      this.setFault(slot, {
        reason,
        until: Math.min(now, Math.max(held, this.faults.get(slot)?.until ?? held)),
      })
      this.hold(slot, measured, call)
    }
    for (const each of doubt.values) this.accept(slot, each, now)
  }

  private hold(slot: number, measured: number, call: number): void {
    this.held[slot * 2] = measured
    this.held[slot * 2 + 1] = call
  }

  private setFault(slot: number, fault: Fault | undefined): void {
    if (fault) this.faults.set(slot, fault)
    if (fault || this.faults.delete(slot)) this.faultCount++
  }
}
