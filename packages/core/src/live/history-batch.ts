/** Some rows of a history as columns, in the order in which they were given. Times are milliseconds. */
export class Batch {
  /** Each row's sensor, or −1 if it has no reading. */
  readonly sensors: Int32Array
  /** NaN for a row that has no id or no time. */
  readonly times: Float64Array
  readonly values: Float64Array
  readonly units: Uint8Array
  /** For the rows whose time the clocks showed twice: how much later the second was. */
  readonly repeats = new Map<number, number>()
  start = Infinity
  end = -Infinity

  /** @param first The index of its first row in the history. */
  constructor(
    readonly first: number,
    readonly count: number,
  ) {
    this.sensors = new Int32Array(count)
    this.times = new Float64Array(count)
    this.values = new Float64Array(count)
    this.units = new Uint8Array(count)
  }

  /** Brings `start` and `end` up to date. */
  measure(): void {
    let [start, end] = [Infinity, -Infinity]
    const { times } = this
    for (let row = 0; row < times.length; row++) {
      if (times[row] < start) start = times[row]
      if (times[row] > end) end = times[row]
    }
    this.start = start
    this.end = end
  }
}
