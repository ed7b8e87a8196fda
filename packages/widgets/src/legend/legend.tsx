import {
  type CSSProperties,
  type ReactElement,
  type RefObject,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import type { Group } from 'three'
import type { ColorScale } from '#core/scale/color-scale.ts'
import { toCss } from '#core/scale/parse-color.ts'
import { checkNumber, checkText, withDefaults } from '#core/base/options.ts'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { panelStyle, textStyle } from '../config/theme.ts'
import { type WidgetSettings, useWidgetLook } from '../config/widget-config.tsx'
import { Overlay } from '../overlay/overlay.tsx'
import type { Placement } from '../overlay/placement.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'
import { ticksOf } from './ticks.ts'
import { type FieldSource, hasScale, useField } from './use-field.ts'

const LEGEND_DEFAULTS = { placement: 'bottom-left' as Placement, width: 232, unknown: true }

/** Shows through where a ramp has alpha. */
const CHECKS = 'repeating-conic-gradient(#8885 0 25%, transparent 0 50%) 0 0 / 8px 8px'
const HATCH = 'repeating-linear-gradient(135deg, #8b94a3 0 1px, #8b94a340 0 3.5px)'

export interface LegendProps extends WidgetSettings {
  /** The ref of a heat component. Inside a viewer it can be left out. @default the field around it, or the viewer's first */
  field?: FieldSource
  /** What is measured, shown before the unit. */
  title?: string
  /** About how many labels to show, or their values in the data's unit. @default the band edges, or about 5 */
  ticks?: number | readonly number[]
  /** Shows the swatch for places that no reading reaches. @default true */
  unknown?: boolean
  /** Where it stands in a viewer. @default 'bottom-left' */
  placement?: Placement
  /** In CSS pixels. It shrinks to fit a narrower parent. @default 232 */
  width?: number
  /** For the legend's element. */
  className?: string
  /** For the legend's element. */
  style?: CSSProperties
}

const percent = (share: number): string => `${+(share * 100).toFixed(4)}%`

function gradientOf({ gradient: { positions, colors } }: ColorScale): string {
  const stops = colors.map((color, i) => `${toCss(color)} ${percent(positions[i])}`)
  // The first stop is repeated, since a gradient needs two.
  return `linear-gradient(90deg, ${stops[0]}, ${stops.join(', ')})`
}

function LegendCard({
  anchor,
  ...props
}: LegendProps & { anchor: RefObject<Group | null> }): ReactElement | null {
  const { title, ticks, unknown, width, className, style } = withDefaults(LEGEND_DEFAULTS, props)
  checkNumber('width', width, { above: 0 })
  checkText('title', title)
  if (!Array.isArray(ticks)) checkNumber('ticks', ticks as number, { min: 0 })
  const { palette, messages, locale } = useWidgetLook(props)
  const field = useField(props.field, anchor)
  // On the page it takes the colour of the text around it, unless it is given a theme.
  const isCard = useContext(ViewerContext) !== null || props.theme !== undefined
  const bar = useRef<HTMLDivElement>(null)
  const [barWidth, setBarWidth] = useState(0)
  const isShown = hasScale(field)
  useLayoutEffect(() => {
    if (!bar.current) return
    const observer = new ResizeObserver(([{ contentRect }]) => setBarWidth(contentRect.width))
    observer.observe(bar.current)
    setBarWidth(bar.current.offsetWidth)
    return () => observer.disconnect()
  }, [isShown])
  if (!isShown) return null

  const { colorScale: scale, unit } = field
  const [min, max] = scale.domain.map((end) =>
    withUnit(formatNumber(end, locale, scale.domain[1] - scale.domain[0]), unit),
  )
  const muted = isCard ? palette.muted : undefined
  return (
    <div
      data-twinglow-legend=""
      role="group"
      aria-label={title ?? messages.legend}
      className={className}
      style={{
        ...(isCard ? panelStyle(palette) : textStyle),
        width,
        maxWidth: '100%',
        direction: 'ltr',
        ...style,
      }}
    >
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 5px', marginBottom: 6 }}>
        {title && <span style={{ fontWeight: 600 }}>{title}</span>}
        <span style={title ? { color: muted } : { fontWeight: 600 }}>{unit}</span>
        {unknown && (
          <span
            style={{
              display: 'flex',
              alignItems: 'center',
              gap: 5,
              marginLeft: 'auto',
              fontSize: 11,
              color: muted,
            }}
          >
            <span style={{ width: 10, height: 10, borderRadius: 2, background: HATCH }} />
            {messages.unknown}
          </span>
        )}
      </div>
      <div
        ref={bar}
        role="img"
        aria-label={fillMessage(messages.range, { min, max })}
        style={{
          height: 8,
          borderRadius: 2,
          background: `${gradientOf(scale)}, ${CHECKS}`,
          forcedColorAdjust: 'none',
        }}
      />
      <div aria-hidden style={{ position: 'relative', height: 18, fontSize: 11, color: muted }}>
        {scale.marks.map((value) => (
          <span
            key={value}
            data-twinglow-threshold={value}
            style={{
              position: 'absolute',
              left: percent(scale.shareOf(value)),
              top: -11,
              width: 2,
              height: 14,
              marginLeft: -1,
              borderRadius: 1,
              background: '#fff',
              boxShadow: '0 0 0 1px #000a',
            }}
          />
        ))}
        {ticksOf(scale, locale, barWidth || width, ticks ?? undefined).map(
          ({ share, label, labelShare }, i) => (
            <span key={i}>
              <span
                style={{
                  position: 'absolute',
                  left: `calc(${percent(share)} - ${share}px)`,
                  height: 3,
                  borderLeft: '1px solid',
                  opacity: 0.6,
                }}
              />
              <span
                style={{
                  position: 'absolute',
                  top: 4,
                  left: percent(labelShare),
                  translate: '-50%',
                  whiteSpace: 'nowrap',
                }}
              >
                {label}
              </span>
            </span>
          ),
        )}
      </div>
    </div>
  )
}

/** The colour scale of a heat field: an overlay anywhere inside a viewer, or an element anywhere in the page. */
export function Legend(props: LegendProps): ReactElement {
  const anchor = useRef<Group>(null)
  return (
    <>
      {useContext(ViewerContext)?.inScene && <group ref={anchor} />}
      <Overlay placement={props.placement ?? LEGEND_DEFAULTS.placement}>
        <LegendCard {...props} anchor={anchor} />
      </Overlay>
    </>
  )
}
