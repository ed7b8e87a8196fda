/** `array` if it has room for `length` items, or else a larger copy. */
export function withRoom<List extends Int32Array | Uint32Array | Float32Array | Float64Array>(
  array: List,
  length: number,
): List {
  if (length <= array.length) return array
  const larger = new (array.constructor as new (length: number) => List)(
    Math.ceil(Math.max(length, array.length * 1.6)),
  )
  larger.set(array)
  return larger
}
