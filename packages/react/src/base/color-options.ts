import type { CanvasColors } from './canvas-colors.ts'

/** An option of such a name is a colour, a list of colours or stops, or a function that gives one. */
const COLOR_NAME = /^(colors?|background|xray)$|Colors?$/

/** Maps the values of a list or an object. It returns the same one if none changes, since layers compare by identity first. */
function mapValues<Given>(given: Given, map: (value: unknown, key: string) => unknown): Given {
  if (typeof given !== 'object' || given === null) return given
  let copy: Record<string, unknown> | undefined
  for (const [key, value] of Object.entries(given)) {
    const mapped = map(value, key)
    if (Object.is(mapped, value)) continue
    copy ??= (Array.isArray(given) ? [...given] : { ...given }) as Record<string, unknown>
    copy[key] = mapped
  }
  return (copy ?? given) as Given
}

/** The options, with a plain colour in place of each one that depends on the page. */
export function resolveColors<Options>(options: Options, colors: CanvasColors): Options {
  const inState = (style: unknown): unknown => colors.resolve(mapValues(style, inOption))
  const inStop = (stop: unknown): unknown =>
    Array.isArray(stop) ? mapValues(stop, colors.resolve) : colors.resolve(stop)
  const inOption = (value: unknown, name: string): unknown => {
    if (name === 'states') return mapValues(value, inState)
    if (name === 'trail') return mapValues(value, inOption)
    if (!COLOR_NAME.test(name)) return value
    if (typeof value === 'function') return colors.resolving(value as () => unknown)
    return Array.isArray(value) ? mapValues(value, inStop) : colors.resolve(value)
  }
  return mapValues(options, inOption)
}
