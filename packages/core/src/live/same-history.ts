import type { HistoryAccessors } from './history.ts'

/** New accessors on the same history are compared on every row up to this many, and on as many spread over a longer one. */
const COMPARED_ROWS = 20_000

/** Whether two lists of rows, each with its accessors, are one history. */
export function yieldTheSame(
  rows: readonly unknown[],
  read: HistoryAccessors<never>,
  others: readonly unknown[],
  readOther: HistoryAccessors<never>,
): boolean {
  if (rows.length !== others.length) return false
  const stride = rows === others ? Math.ceil(rows.length / COMPARED_ROWS) | 1 : 1
  return (['getValue', 'getTime', 'getId'] as const).every((name) => {
    for (
      let index = 0;
      index < rows.length && (rows !== others || read[name] !== readOther[name]);
      index += stride
    ) {
      const a = rows[index] == null ? null : read[name](rows[index] as never, index)
      const b = others[index] == null ? null : readOther[name](others[index] as never, index)
      if (!Object.is(a?.valueOf(), b?.valueOf())) return false
    }
    return true
  })
}
