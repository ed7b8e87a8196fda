import { type ReactElement, useEffect, useRef } from 'react'
import type { Layer } from '#core/contract/layer.ts'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { type WidgetLook, useWidgetLook } from '../config/widget-config.tsx'
import { type ViewerState, useViewerValue } from './viewer-state.ts'

const REFRESH_MS = 500

const COUNT_MESSAGES = { sensors: 'summary', flows: 'flows', items: 'items' } as const

/** How many rows it has, and the range of their values or how many are in each state. */
function describeLayer(layer: Layer, { messages, locale }: WidgetLook): string[] {
  const { rowKind, summary, unit, states, latestValues } = layer.dataset
  if (!summary || layer.isDecoration()) return []
  const { min, max, mean } = summary
  const [count, missing] = [summary.sensors, summary.missing].map((number) => number.toLocaleString(locale))
  const counts = fillMessage(messages[COUNT_MESSAGES[rowKind]], { [rowKind]: count, missing })
  if (Number.isNaN(mean)) return [counts]
  if (states) {
    const tally = states.list.map(() => 0)
    for (const state of latestValues) if (state >= 0) tally[state]++
    return [
      counts,
      ...states.list.map(({ label }, state) => `${label}: ${tally[state].toLocaleString(locale)}.`),
    ]
  }
  const spell = (value: number): string => withUnit(formatNumber(value, locale, max - min), unit)
  return [counts, fillMessage(messages.readings, { min: spell(min), max: spell(max), mean: spell(mean) })]
}

/** The data in words, for screen readers. It is no live region, which a feed would never let fall silent. */
export function Summary({
  id,
  state,
  hasKeys,
}: {
  id: string
  state: ViewerState
  hasKeys: boolean
}): ReactElement {
  const look = useWidgetLook()
  const hasOtherControls = useViewerValue(state, () => state.flags.hasOtherControls)
  const data = useRef<HTMLSpanElement>(null)
  // Written straight to the DOM, so that new readings cause no React render.
  useEffect(() => {
    const element = data.current!
    let timer = 0
    const write = (): void => {
      timer = 0
      element.textContent = state.layers.flatMap((layer) => describeLayer(layer, look)).join(' ')
    }
    write()
    const unsubscribe = state.changed.subscribe(() => void (timer ||= window.setTimeout(write, REFRESH_MS)))
    return () => {
      unsubscribe()
      clearTimeout(timer)
    }
  }, [state, look])
  return (
    <div
      id={id}
      style={{ position: 'absolute', width: 1, height: 1, overflow: 'hidden', clipPath: 'inset(50%)' }}
    >
      <span ref={data} />
      {hasKeys && !hasOtherControls && <span>{` ${look.messages.keys}`}</span>}
    </div>
  )
}
