import type { LatestReadings } from './latest-readings.ts'
import type { Follower, Following, ReadingScope } from './source.ts'
import { StoreReader } from './store-reader.ts'

/** Those that hear of every reading of a store, and the readings that they have yet to hear of. */
export class StoreFollowers {
  private readonly readersByFollower = new Map<Follower, StoreReader>()
  /** Slot, value and time of each reading. */
  private readonly unheard: unknown[] = []
  private unheardEnd = 0

  /** @param onChange Called when one has come or gone. */
  constructor(
    private readonly latest: LatestReadings,
    private readonly onChange: () => void,
  ) {}

  get readers(): StoreReader[] {
    return [...this.readersByFollower.values()]
  }

  add(scope: ReadingScope, follower: Follower): Following {
    const { latest } = this
    // What came before is its past, and not news.
    this.tell()
    const reader = new StoreReader(latest, scope)
    this.readersByFollower.set(follower, reader)
    this.onChange()
    return {
      hasWholePast: false,
      ids: () => scope.ids ?? latest.slots.keys(),
      visitPast(id, visit) {
        const slot = latest.slots.get(id)
        const value = slot === undefined ? NaN : reader.read(latest.rawAt(slot))
        if (!Number.isNaN(value)) visit(value, latest.times[slot!])
      },
      catchUp: () => this.tell(),
      close: () => {
        this.readersByFollower.delete(follower)
        this.onChange()
      },
    }
  }

  record(slot: number, value: unknown, time: number): void {
    if (this.readersByFollower.size === 0) return
    this.unheard[this.unheardEnd++] = slot
    this.unheard[this.unheardEnd++] = value
    this.unheard[this.unheardEnd++] = time
  }

  /** Not at each write, since the whole batch shows what is a fault code and what a comma means. */
  tell(): void {
    const { unheard, latest } = this
    if (this.unheardEnd === 0) return
    // The next batch is written over this one, and the room that a backlog took is given back.
    unheard.length = this.unheardEnd
    this.unheardEnd = 0
    latest.batch++
    const followers = [...this.readersByFollower]
    for (const [follower, reader] of followers) {
      for (let at = 0; at < unheard.length; at += 3) {
        const id = latest.ids[unheard[at] as number]
        const value = reader.has(id) ? reader.read(unheard[at + 1]) : NaN
        if (!Number.isNaN(value)) follower.onReading(id, value, unheard[at + 2] as number)
      }
    }
    // Only now, since a handler may write to the store.
    for (const [follower] of followers) follower.onBatchEnd(false)
  }
}
