import { BLOCK_ROWS, type HistorySource, type Steps } from './history-source.ts'

const double = /* @__PURE__ */ new Float64Array(1)
const words = /* @__PURE__ */ new Int32Array(double.buffer)

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e_37_79_b1)
  return (product << 13) | (product >>> 19)
}

function mixField(hash: number, field: unknown): number {
  if (typeof field === 'number' || field instanceof Date) {
    double[0] = field.valueOf()
    return mix(mix(hash, words[0]), words[1])
  }
  const text = typeof field === 'string' ? field : `\0${String(field)}`
  let mixed = mix(hash, text.length)
  let at = 0
  for (; at + 1 < text.length; at += 2)
    mixed = mix(mixed, text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16))
  return at < text.length ? mix(mixed, text.charCodeAt(at)) : mixed
}

function mixRow(hash: number, id: unknown, time: unknown, value: unknown): number {
  return mixField(mixField(mixField(hash, id), time), value)
}

/**
 * A hash of what each block of rows yielded. The rows themselves cannot tell what they held, since their owner may change them in
 * place, and a copy would take more memory than the history.
 */
export class Fingerprint {
  private readonly hashes: number[] = []

  /** Rows must come in order. */
  add(index: number, id: unknown, time: unknown, value: unknown): void {
    const block = Math.floor(index / BLOCK_ROWS)
    this.hashes[block] = mixRow(index % BLOCK_ROWS === 0 ? 1 : this.hashes[block], id, time, value)
  }

  /** Whether the rows from `from` on yield what they did. `count` is how many were added. */
  *matches(source: HistorySource, from: number, count: number): Steps<boolean> {
    for (let block = Math.floor(from / BLOCK_ROWS); block * BLOCK_ROWS < count; block++) {
      const end = Math.min(count, (block + 1) * BLOCK_ROWS)
      if (hashOf(source, block * BLOCK_ROWS, end) !== this.hashes[block]) return false
      yield
    }
    return true
  }
}

function hashOf({ rows, getId, getTime, getValue }: HistorySource, from: number, to: number): number {
  let hash = 1
  for (let index = from; index < to; index++) {
    const row = rows[index]
    if (row == null) hash = mixRow(hash, undefined, undefined, undefined)
    else hash = mixRow(hash, getId(row, index), getTime(row, index), getValue(row, index))
  }
  return hash
}
