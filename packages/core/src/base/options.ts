const CALLBACK_NAME = /^(get|on)[A-Z]/
/** Characters after which a list in a message is cut off. */
const DESCRIPTION_LENGTH = 100

/** Like a spread, except that an `undefined` or `null` option keeps its default. Accessors and handlers must be functions. */
export function withDefaults<Defaults extends object, Options extends object>(
  defaults: Defaults,
  options: Options,
): Options & {
  [Key in keyof Defaults]: Key extends keyof Options ? NonNullable<Options[Key]> : Defaults[Key]
} {
  const merged = { ...options } as Record<string, unknown>
  checkCallbacks(merged)
  for (const key in defaults) merged[key] ??= defaults[key]
  return merged as never
}

/** Compares arrays and plain objects by content, and everything else by identity. It allocates nothing. */
export function sameContent(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false
    for (let i = 0; i < a.length; i++) if (!sameContent(a[i], b[i])) return false
    return true
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false
  let surplus = 0
  for (const key in a) {
    if (!(key in b) || !sameContent(a[key], b[key])) return false
    surplus++
  }
  for (const _ in b) surplus--
  return surplus === 0
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype
  )
}

/** Compares two columns; NaN equals NaN. */
export function sameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !Object.is(a[i], b[i])) return false
  return true
}

/** The error for a bad option. It names the option, what it takes and what it got. */
export function optionError(name: string, expected: string, got: unknown): RangeError {
  return new RangeError(`Twinglow: \`${name}\` must be ${expected}, but is ${describe(got)}.`)
}

/** A short spelling of any value, for messages. */
export function describe(value: unknown): string {
  return describeWithin(value, DESCRIPTION_LENGTH)
}

/** An item that is begun while there is room is finished, so that no number is cut short. */
function describeWithin(value: unknown, room: number): string {
  if (Array.isArray(value)) {
    let text = '['
    for (let i = 0; i < value.length; i++) {
      if (i > 0) text += ', '
      if (i === 6 || text.length >= room) return `${text}…]`
      text += describeWithin(value[i], room - text.length - 4)
    }
    return `${text}]`
  }
  if (isPlainObject(value)) return `{ ${Object.keys(value).slice(0, 6).join(', ').slice(0, 100)} }`
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : String(value).slice(0, 60)
}

/** Throws unless every accessor and handler is left out or is a function. */
export function checkCallbacks(options: Record<string, unknown>): void {
  for (const key in options) {
    const value = options[key]
    if (value != null && typeof value !== 'function' && CALLBACK_NAME.test(key))
      throw optionError(key, 'a function', value)
  }
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw optionError(name, `one of ${choices.map(describe).join(', ')}`, value)
}

/** Throws unless the option is left out or is a string. */
export function checkText(name: string, value: unknown): void {
  if (value != null && typeof value !== 'string') throw optionError(name, 'a string', value)
}

interface NumberRange {
  min?: number
  /** An exclusive lower bound. */
  above?: number
  /** Infinity is refused unless it is given here. */
  max?: number
}

/** Throws unless the option is left out or is a number in the range. */
export function checkNumber(name: string, value: number | null | undefined, range: NumberRange = {}): void {
  const { min = -Number.MAX_VALUE, above = -Infinity, max = Number.MAX_VALUE } = range
  if (value == null || (typeof value === 'number' && value >= min && value > above && value <= max)) return
  const bounds = [
    range.above !== undefined && `above ${above}`,
    range.min !== undefined && `at least ${min}`,
    max < Number.MAX_VALUE && `at most ${max}`,
  ].filter(Boolean)
  throw optionError(
    name,
    `a ${max === Infinity ? '' : 'finite '}number ${bounds.join(' and ')}`.trim(),
    value,
  )
}

/** Refuses a job past a documented size limit, before any work is done. */
export function checkLimit(what: string, count: number, limit: number): void {
  if (count <= limit) return
  const format = (n: number): string => n.toLocaleString('en')
  throw new RangeError(`Twinglow: ${what}: ${format(count)} is more than the limit of ${format(limit)}.`)
}
