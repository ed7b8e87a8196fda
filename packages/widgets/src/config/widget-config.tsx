import {
  type ReactElement,
  type ReactNode,
  createContext,
  useContext,
  useMemo,
  useSyncExternalStore,
} from 'react'
import { readLocale } from '#core/data/locale.ts'
import { checkChoice } from '#core/base/options.ts'
import { type Messages, chineseMessages, englishMessages } from './messages.ts'
import { type Palette, THEME_NAMES, type ThemeName, paletteOf } from './theme.ts'

export interface WidgetSettings {
  /** The base colours; `--twinglow-*` CSS variables override them. @default 'dark' */
  theme?: ThemeName
  /** A language tag for numbers and texts; `zh…` picks Chinese. @default the page's `<html lang>` */
  locale?: string
  /** Replaces any of the built-in texts. */
  messages?: Partial<Messages>
}

export interface WidgetConfigProps extends WidgetSettings {
  children?: ReactNode
}

const SettingsContext = createContext<WidgetSettings>({})

function useSettings(own: WidgetSettings): WidgetSettings {
  const outer = useContext(SettingsContext)
  const theme = own.theme ?? outer.theme
  const locale = own.locale ?? outer.locale
  const messages = { ...outer.messages, ...own.messages }
  return useMemo(() => ({ theme, locale, messages }), [theme, locale, JSON.stringify(messages)])
}

/** Sets the theme and language of every widget inside it. A widget's own props win. */
export function WidgetConfig({ children, ...own }: WidgetConfigProps): ReactElement {
  return <SettingsContext value={useSettings(own)}>{children}</SettingsContext>
}

function watchPageLanguage(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  return () => observer.disconnect()
}

/** The settings in force, with every default filled in. */
export interface WidgetLook {
  theme: ThemeName
  palette: Palette
  locale: string
  messages: Messages
}

export function useWidgetLook(own: WidgetSettings = {}): WidgetLook {
  const settings = useSettings(own)
  const pageLanguage = useSyncExternalStore(
    watchPageLanguage,
    () => document.documentElement.lang,
    () => '',
  )
  return useMemo(() => {
    const { theme = 'dark' } = settings
    checkChoice('theme', theme, THEME_NAMES)
    const locale = readLocale(settings.locale || pageLanguage) ?? 'en'
    const messages = { ...(/^zh/i.test(locale) ? chineseMessages : englishMessages), ...settings.messages }
    return { theme, palette: paletteOf(theme), locale, messages }
  }, [settings, pageLanguage])
}
