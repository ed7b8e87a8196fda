import { checkText } from '../base/options.ts'

/** A tag that `Intl` takes, or undefined. Pages and translation kits often spell one `zh_CN`, which it refuses. */
export function readLocale(locale: string | null | undefined): string | undefined {
  checkText('locale', locale)
  const tag = locale?.match(/^[a-z]{2,3}([-_]\w+)*$/i)?.[0].replaceAll('_', '-')
  try {
    return Intl.getCanonicalLocales(tag)[0]
  } catch {
    return tag?.split('-')[0]
  }
}

const formats = new Map<string, Intl.NumberFormat>()

/** Kept for the next call, since making a format costs far more than using one. */
export function numberFormat(
  locale: string | undefined,
  options: Intl.NumberFormatOptions,
): Intl.NumberFormat {
  const key = `${locale} ${JSON.stringify(options)}`
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(locale, options))
  return formats.get(key)!
}
