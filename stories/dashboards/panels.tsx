// The plain DOM around each dashboard's viewer. Copy it with panels.css, or use your own design system.
import { type CSSProperties, type ReactElement, type ReactNode, useSyncExternalStore } from 'react'
import { type Playback, type ThemeName, WidgetConfig } from 'twinglow'
import './panels.css'

interface BoardProps {
  title: string
  subtitle: string
  credit: string
  theme?: ThemeName
  /** The scene runs under the panels. */
  bleed?: boolean
  left: ReactNode
  right: ReactNode
  children: ReactNode
}

export interface Figure {
  label: string
  value: number
  unit?: string
  digits?: number
  tone?: 'warn' | 'alarm'
}

const format = ({ value, digits = 0 }: Omit<Figure, 'label'>): string =>
  Number.isFinite(value)
    ? value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
    : '–'

export const HOURS = ['00:00', '12:00', '24:00']
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
export const mean = (values: number[]): number => sum(values) / values.length

/** Renders the caller again for each `step` that a playback moves, and returns the steps since its start. */
export function usePlayhead(
  playback: Pick<Playback, 'changed' | 'time' | 'start' | 'isReady'>,
  step: number,
): number {
  return useSyncExternalStore(playback.changed.subscribe, () =>
    playback.isReady ? Math.floor((playback.time - playback.start) / step) : -1,
  )
}

export function Board({
  title,
  subtitle,
  credit,
  theme = 'dark',
  bleed,
  left,
  right,
  children,
}: BoardProps): ReactElement {
  return (
    <WidgetConfig theme={theme}>
      <div className={`board ${theme} ${bleed ? 'bleed' : ''}`}>
        <div>
          <header>
            <h1>{title}</h1>
            {subtitle}
            <small>{credit}</small>
          </header>
          <main>{children}</main>
          <aside>{left}</aside>
          <aside>{right}</aside>
        </div>
      </div>
    </WidgetConfig>
  )
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

export function Stats({ title, rows }: { title: string; rows: Figure[] }): ReactElement {
  return (
    <Panel title={title}>
      <div className="stats">
        {rows.map((row) => (
          <div key={row.label} className={row.tone}>
            <b>{format(row)}</b> <span>{row.unit}</span>
            <br />
            <span>{row.label}</span>
          </div>
        ))}
      </div>
    </Panel>
  )
}

interface BarsProps {
  title: string
  rows: Figure[]
  /** The values of an empty and a full bar. */
  range?: [number, number]
  onPick?: (label: string) => void
}

export function Bars({ title, rows, range, onPick }: BarsProps): ReactElement {
  const [low, high] = range ?? [0, Math.max(...rows.map(({ value }) => value))]
  const Row = onPick ? 'button' : 'div'
  return (
    <Panel title={title}>
      {rows.map((row) => (
        <Row key={row.label} className={`row ${row.tone ?? ''}`} onClick={() => onPick?.(row.label)}>
          {row.label}
          <b>
            {format(row)} {row.unit}
          </b>
          <i style={{ '--share': `${((row.value - low) / (high - low)) * 100}%` } as CSSProperties} />
        </Row>
      ))}
    </Panel>
  )
}

interface ChartProps {
  label: string
  values: number[]
  /** The index of the value to mark. */
  at?: number
  /** A level to mark, while the values pass it. */
  limit?: number
}

export function Chart({ label, values, at, limit }: ChartProps): ReactElement {
  const [low, high, last] = [Math.min(...values), Math.max(...values), values.length - 1]
  const yOf = (value: number): number => (high - value) / (high - low || 1)
  const points = values.map((value, i) => `${i},${yOf(value)}`).join(' ')
  const mark = { stroke: 'var(--text)', strokeDasharray: '3 3' }
  return (
    <svg
      className="trend"
      viewBox={`0 0 ${last} 1.15`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <polygon points={`0,1.15 ${points} ${last},1.15`} stroke="none" opacity={0.14} />
      <polyline points={points} fill="none" strokeWidth={2} strokeLinejoin="round" />
      {at !== undefined && <path d={`M${at},0V1.15`} {...mark} />}
      {limit !== undefined && low < limit && limit < high && (
        <path d={`M0,${yOf(limit)}H${last}`} {...mark} />
      )}
    </svg>
  )
}

interface TrendProps extends Pick<ChartProps, 'values' | 'at'> {
  title: string
  unit: string
  /** Evenly spread under the chart. */
  ticks: string[]
}

export function Trend({ title, values, unit, ticks, at }: TrendProps): ReactElement {
  return (
    <Panel title={title}>
      <div className="axis">
        {format({ value: Math.min(...values) })} to {format({ value: Math.max(...values) })} {unit}
      </div>
      <Chart label={title} values={values} at={at} />
      <div className="axis">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
    </Panel>
  )
}
