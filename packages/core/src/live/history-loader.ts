import { SlicedJob } from '../base/sliced-job.ts'
import { TimeColumn } from '../data/time-column.ts'
import { type HistoryKind, HistoryReader } from './history-reader.ts'
import { type HistorySource, NO_SOURCE, type Steps } from './history-source.ts'
import { History } from './history.ts'
import { beginsWith, isSameSource } from './same-history.ts'

/** Up to this many rows are read at once, in a few frames' time. More are read in slices. */
const ROWS_AT_ONCE = 50_000

/** Keeps a history up to date with its rows, and does no more work than their change calls for. */
export class HistoryLoader {
  /** The last one that is complete. */
  history = new History()
  /** Reads times as those of `history` were read. */
  times = new TimeColumn({})
  private source = NO_SOURCE
  /** Of `source`. Undefined while it is in the middle of other rows. */
  private reader: HistoryReader | undefined
  private job: SlicedJob | undefined
  /** The last that was given. A job finishes first, or a page that renders often would never get its history. */
  private latest = NO_SOURCE
  private readonly waiting: (() => void)[] = []

  /**
   * @param onSliced Called when work in slices has ended with a new history.
   * @param onError Called when such work has failed.
   */
  constructor(
    private readonly kind: HistoryKind,
    private readonly onSliced: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.job !== undefined
  }

  load(source: HistorySource): void {
    this.latest = source
    if (source.count > ROWS_AT_ONCE) {
      if (this.job) this.job.run()
      else if (!isSameSource(source, this.source)) this.startJob(source)
      return
    }
    this.pause()
    this.job = undefined
    this.release()
    if (isSameSource(source, this.source)) return
    const steps = this.update(source)
    while (!steps.next().done);
  }

  whenDone(): Promise<void> {
    return this.job ? new Promise((resolve) => this.waiting.push(resolve)) : Promise.resolve()
  }

  /** Stops the work until the next `load`. */
  pause(): void {
    this.job?.pause()
  }

  private *update(source: HistorySource): Steps {
    let { reader } = this
    if (!reader || !(yield* beginsWith(source, this.source, reader.fingerprint)))
      reader = new HistoryReader(source, this.kind)
    if (reader !== this.reader || source.count > this.source.count) {
      this.reader = undefined
      this.history = yield* reader.read(source)
      this.reader = reader
      this.times = reader.times
    }
    // Rows that are no longer in use must not be kept alive.
    this.source = this.history.source = source
  }

  private startJob(source: HistorySource): void {
    const before = this.history
    const steps = this.update(source)
    let failure: { error: unknown } | undefined
    function* guarded(): Generator<number> {
      try {
        while (!steps.next().done) yield 0
      } catch (error) {
        failure = { error }
      }
    }
    this.job = new SlicedJob(guarded(), (share) => {
      if (share !== null) return
      this.job = undefined
      if (!isSameSource(source, this.latest)) this.load(this.latest)
      if (!this.job) this.release()
      if (failure) this.onError(failure.error)
      else if (this.history !== before) this.onSliced()
    })
    this.job.run()
  }

  private release(): void {
    for (const resolve of this.waiting.splice(0)) resolve()
  }
}
