import { type CSSProperties, type ReactElement, type RefObject, useContext, useRef } from 'react'
import type { Group } from 'three'
import { checkNumber, checkText, withDefaults } from '#core/base/options.ts'
import type { Layer } from '#core/contract/layer.ts'
import { UNKNOWN_COLOR, toCss } from '#core/scale/parse-color.ts'
import { formatAsSent, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { panelStyle, textStyle } from '../config/theme.ts'
import { type WidgetSettings, useWidgetLook } from '../config/widget-config.tsx'
import { CompactContext } from '../overlay/compact.ts'
import { Overlay } from '../overlay/overlay.tsx'
import type { Placement } from '../overlay/placement.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'
import { ColorBar } from './color-bar.tsx'
import type { LayerSource } from '#react/contract/layer-source.ts'
import { type BareLook, useBareLook } from './use-bare-look.ts'
import { useDataset, useDatasetValue } from './use-dataset.ts'

const LEGEND_DEFAULTS = { placement: 'bottom-left' as Placement, width: 232 }

/** Shows a swatch that is clear, or has the colour of the card. */
const FRAME = '#8b94a3'
const HATCH = 'repeating-linear-gradient(135deg, #8b94a3 0 1.5px, #8b94a330 0 3.5px)'
const ROW_STYLE: CSSProperties = { display: 'flex', alignItems: 'center', gap: 5 }

export interface LegendProps extends WidgetSettings {
  /** The ref of a layer. Inside a viewer it can be left out. @default the layer around it, else the viewer's first heat, else its first with values */
  field?: LayerSource
  /** What is measured, shown before the unit. */
  title?: string
  /** About how many labels to show, or their values in the data's unit. @default the band edges, or about 5 */
  ticks?: number | readonly number[]
  /** Shows the swatch for what has no reading. @default always for heat, and otherwise while some row has none */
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

/** Not whether it has a scale yet: the legend would show another layer's under its title until the first reading. */
function hasOrAwaitsValues(layer: Layer): boolean {
  const { hasValues, isLoading, rowKind } = layer.dataset
  return rowKind === 'sensors' || hasValues || (isLoading && !layer.isDecoration())
}

function Swatch({ background, frame, pulses }: BareLook & { pulses?: boolean }): ReactElement {
  const halo = pulses ? `0 0 0 2px color-mix(in srgb, ${background} 35%, transparent)` : undefined
  const ring = frame ? `inset 0 0 0 1px ${frame}` : halo
  const style = { flex: 'none', width: 10, height: 10, borderRadius: 2, background, boxShadow: ring }
  return <span style={{ ...style, forcedColorAdjust: 'none' }} />
}

function LegendCard({
  anchor,
  ...props
}: LegendProps & { anchor: RefObject<Group | null> }): ReactElement | null {
  const { title, ticks, width, className, style } = withDefaults(LEGEND_DEFAULTS, props)
  checkNumber('width', width, { above: 0 })
  checkText('title', title)
  if (!Array.isArray(ticks)) checkNumber('ticks', ticks as number, { min: 0 })
  const look = useWidgetLook(props)
  // On the page it takes the colour of the text around it, unless it is given a theme.
  const isCard = useContext(ViewerContext) !== null || props.theme !== undefined
  const isCompact = useContext(CompactContext)
  const dataset = useDataset(props.field, anchor, hasOrAwaitsValues)
  // New readings alone change none of these, and so cause no render.
  const scale = useDatasetValue(dataset, (each) => each.hasScale && (each.states ?? each.colorScale))
  const unit = useDatasetValue(dataset, (each) => each.unit) ?? ''
  const isHeat = dataset?.rowKind === 'sensors'
  const hasGaps = useDatasetValue(dataset, (each) => isHeat || Boolean(each.summary?.missing))
  const maxUncertainty = useDatasetValue(dataset, (each) => each.maxUncertainty)
  const bare = useBareLook(dataset)
  if (!dataset || !scale) return null

  const { states, colorScale } = dataset
  const muted = isCard ? look.palette.muted : undefined
  const unknown = (props.unknown ?? hasGaps) && (
    <>
      {isHeat ? (
        <Swatch background={bare.background} frame={bare.frame ?? FRAME} />
      ) : (
        <Swatch background={toCss(UNKNOWN_COLOR)} />
      )}
      <span>{look.messages.unknown}</span>
    </>
  )
  return (
    <div
      data-twinglow-legend=""
      role="group"
      aria-label={title ?? look.messages.legend}
      className={className}
      style={{
        ...(isCard ? panelStyle(look.palette, isCompact) : textStyle),
        width: states && props.width == null ? 'max-content' : width,
        maxWidth: '100%',
        overflowWrap: 'anywhere',
        direction: 'ltr',
        ...style,
      }}
    >
      {(title || !states) && (
        <div style={{ ...ROW_STYLE, flexWrap: 'wrap', gap: '0 5px', marginBottom: isCompact ? 2 : 6 }}>
          {title && <span style={{ fontWeight: 600 }}>{title}</span>}
          <span style={title ? { color: muted } : { fontWeight: 600 }}>{unit}</span>
          {unknown && !states && (
            <span style={{ ...ROW_STYLE, marginLeft: 'auto', fontSize: 11, color: muted }}>{unknown}</span>
          )}
        </div>
      )}
      {states ? (
        <ul
          style={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: isCompact ? '0 8px' : '4px 14px',
            margin: 0,
            padding: 0,
            listStyle: 'none',
          }}
        >
          {states.list.map(({ name, label, color, pulse }) => (
            <li key={name} style={ROW_STYLE}>
              <Swatch background={toCss(color)} pulses={pulse} />
              <span>{label}</span>
            </li>
          ))}
          {unknown && <li style={{ ...ROW_STYLE, color: muted }}>{unknown}</li>}
        </ul>
      ) : (
        <ColorBar
          scale={colorScale}
          unit={unit}
          ticks={ticks ?? undefined}
          width={width}
          muted={muted}
          look={look}
        />
      )}
      {maxUncertainty !== undefined && (
        <div style={{ ...ROW_STYLE, marginTop: 4, fontSize: 11, color: muted }}>
          <Swatch background={HATCH} />
          {fillMessage(look.messages.uncertain, {
            limit: withUnit(formatAsSent(maxUncertainty, look.locale), unit),
          })}
        </div>
      )}
    </div>
  )
}

/** The colour scale or the states of a layer: an overlay anywhere inside a viewer, or an element anywhere in the page. */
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
