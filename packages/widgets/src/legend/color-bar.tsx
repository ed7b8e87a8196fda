import { type ReactElement, useContext, useRef } from 'react'
import type { ColorScale } from '#core/scale/color-scale.ts'
import { toCss } from '#core/scale/parse-color.ts'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import type { WidgetLook } from '../config/widget-config.tsx'
import { CompactContext } from '../overlay/compact.ts'
import { useElementSize } from '../overlay/use-element-size.ts'
import { ticksOf } from './ticks.ts'

/** Shows through where a ramp has alpha. */
const CHECKS = 'repeating-conic-gradient(#8885 0 25%, transparent 0 50%) 0 0 / 8px 8px'

interface ColorBarProps {
  scale: ColorScale
  unit: string
  ticks: number | readonly number[] | undefined
  /** In CSS pixels, until it has been measured. */
  width: number
  /** The CSS colour of the labels. */
  muted: string | undefined
  look: WidgetLook
}

const widthOf = (width: number): number => width
const percent = (share: number): string => `${+(share * 100).toFixed(4)}%`

function gradientOf({ gradient: { positions, colors } }: ColorScale): string {
  const stops = colors.map((color, i) => `${toCss(color)} ${percent(positions[i])}`)
  // The first stop is repeated, since a gradient needs two.
  return `linear-gradient(90deg, ${stops[0]}, ${stops.join(', ')})`
}

/** A scale of numbers: its gradient, thresholds and ticks. */
export function ColorBar({
  scale,
  unit,
  ticks,
  width,
  muted,
  look: { locale, messages },
}: ColorBarProps): ReactElement {
  const bar = useRef<HTMLDivElement>(null)
  const barWidth = useElementSize(bar, widthOf)
  const isCompact = useContext(CompactContext)
  const [min, max] = scale.domain.map((end) =>
    withUnit(formatNumber(end, locale, scale.domain[1] - scale.domain[0]), unit),
  )
  return (
    <>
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
      <div
        aria-hidden
        style={{ position: 'relative', height: isCompact ? 15 : 18, fontSize: 11, color: muted }}
      >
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
        {ticksOf(scale, locale, barWidth ?? width, ticks).map(({ share, label, labelShare }, i) => (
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
                top: isCompact ? 2 : 4,
                left: percent(labelShare),
                translate: '-50%',
                whiteSpace: 'nowrap',
              }}
            >
              {label}
            </span>
          </span>
        ))}
      </div>
    </>
  )
}
