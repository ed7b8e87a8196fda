export * from '#react/index.ts'
export { type Messages, chineseMessages, englishMessages } from './config/messages.ts'
export type { ThemeName } from './config/theme.ts'
export { WidgetConfig, type WidgetConfigProps, type WidgetSettings } from './config/widget-config.tsx'
