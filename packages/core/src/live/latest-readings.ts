import { withRoom } from '../base/grow.ts'
import { checkLimit } from '../base/options.ts'
import { isCodeLike } from '../data/fault-codes.ts'
import { readNumber } from '../data/number.ts'

export const MAX_IDS = 1_000_000

/** The latest reading of each sensor of a store, by slot. */
export class LatestReadings {
  readonly slots = new Map<string, number>()
  /** By slot. A free slot keeps its last id. */
  readonly ids: string[] = []
  /** NaN where a sensor has no reading, or one that is no plain number. */
  numbers = new Float64Array(256)
  /** Each sensor's last number that was no fault code, by which codes are judged. */
  trusted = new Float64Array(256)
  /** When each reading was measured, in milliseconds. */
  times = new Float64Array(256)
  /** Each reading that came as text, a boolean or anything else but a finite number. */
  readonly others = new Map<number, unknown>()
  /** Rises after each batch of writes. What is worked out from many sensors holds that long. */
  batch = 0
  private readonly freeSlots: number[] = []

  /** @param onNew Called with a slot that is given to a new sensor. */
  constructor(private readonly onNew: (slot: number) => void) {}

  slotOf(id: string): number {
    let slot = this.slots.get(id)
    if (slot !== undefined) return slot
    checkLimit('ids in one store of readings', this.slots.size + 1, MAX_IDS)
    this.slots.set(id, (slot = this.freeSlots.pop() ?? this.ids.length))
    this.ids[slot] = id
    for (const column of ['numbers', 'trusted', 'times'] as const) {
      this[column] = withRoom(this[column], slot + 1)
      this[column][slot] = NaN
    }
    this.onNew(slot)
    return slot
  }

  free(slot: number): void {
    this.slots.delete(this.ids[slot])
    this.freeSlots.push(slot)
  }

  set(slot: number, raw: unknown, time: number): void {
    const number = (this.numbers[slot] = readNumber(raw))
    this.times[slot] = time
    if (number === number && !isCodeLike(number)) this.trusted[slot] = number
    if (raw !== number) this.others.set(slot, raw)
    else if (this.others.size > 0) this.others.delete(slot)
  }

  clear(slot: number): void {
    this.numbers[slot] = NaN
    this.others.delete(slot)
  }

  has(slot: number): boolean {
    return !Number.isNaN(this.numbers[slot]) || this.others.has(slot)
  }

  /** The reading as it was sent. NaN if there is none. */
  rawAt(slot: number): unknown {
    return this.others.has(slot) ? this.others.get(slot) : this.numbers[slot]
  }
}
