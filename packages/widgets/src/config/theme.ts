import type { CSSProperties } from 'react'

const THEMES = {
  dark: {
    background: '#0b0f17',
    halo: '#182132',
    panel: 'rgba(17, 23, 35, 0.88)',
    border: 'rgba(160, 180, 215, 0.16)',
    text: '#e6ebf4',
    muted: '#9eabc0',
    accent: '#5cb8ff',
  },
  light: {
    background: '#e9edf3',
    halo: '#fbfcfe',
    panel: 'rgba(255, 255, 255, 0.92)',
    border: 'rgba(27, 42, 70, 0.13)',
    text: '#1b2433',
    muted: '#556176',
    accent: '#1668dc',
  },
}

export type ThemeName = keyof typeof THEMES
export type Palette = (typeof THEMES)[ThemeName]

export const THEME_NAMES = Object.keys(THEMES)
export const THEME_VARIABLES = [...Object.keys(THEMES.dark), 'font', 'radius'].map(
  (name) => `--twinglow-${name}`,
)

/** Each colour is a CSS variable that any ancestor may set, with the theme's own as its fallback. */
export function paletteOf(theme: ThemeName): Palette {
  const entries = Object.entries(THEMES[theme]).map(([name, css]) => [
    name,
    `var(--twinglow-${name}, ${css})`,
  ])
  return Object.fromEntries(entries)
}

export const textStyle: CSSProperties = {
  fontFamily: 'var(--twinglow-font, system-ui, sans-serif)',
  fontSize: 12,
  lineHeight: 1.4,
  fontVariantNumeric: 'tabular-nums',
  // Browsers leave backgrounds off paper, but here they are the colour scale, and what the text and the scene stand on.
  printColorAdjust: 'exact',
  WebkitPrintColorAdjust: 'exact',
}

/** The card on which overlays stand. A compact one is for a small panel. */
export function panelStyle(palette: Palette, isCompact = false): CSSProperties {
  return {
    ...textStyle,
    boxSizing: 'border-box',
    ...(isCompact && { fontSize: 11, lineHeight: 1.25 }),
    padding: isCompact ? '2px 6px' : '9px 12px',
    color: palette.text,
    background: palette.panel,
    border: `1px solid ${palette.border}`,
    borderRadius: 'var(--twinglow-radius, 8px)',
  }
}

/** A button, an input or a select on a card. */
export function controlStyle(palette: Palette): CSSProperties {
  return {
    font: 'inherit',
    color: 'inherit',
    background: 'none',
    border: `1px solid ${palette.border}`,
    borderRadius: 6,
  }
}
