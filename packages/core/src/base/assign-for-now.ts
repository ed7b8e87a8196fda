/** Assigns values, and returns the function that puts the old ones back. */
export function assignForNow<Target extends object>(target: Target, values: Partial<Target>): () => void {
  const before = Object.fromEntries(Object.keys(values).map((key) => [key, Reflect.get(target, key)]))
  Object.assign(target, values)
  return () => Object.assign(target, before)
}
