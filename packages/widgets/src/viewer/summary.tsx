import { type ReactElement, useEffect, useRef } from 'react'
import type { HeatField } from '#core/heat/heat-field.ts'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { type WidgetLook, useWidgetLook } from '../config/widget-config.tsx'
import type { ViewerState } from './viewer-state.ts'

const REFRESH_MS = 500

function describeField({ summary, unit }: HeatField, { messages, locale }: WidgetLook): string[] {
  if (!summary) return []
  const { sensors, missing, min, max, mean } = summary
  const counts = fillMessage(messages.summary, {
    sensors: sensors.toLocaleString(locale),
    missing: missing.toLocaleString(locale),
  })
  if (Number.isNaN(mean)) return [counts]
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
  const data = useRef<HTMLSpanElement>(null)
  // Written straight to the DOM, so that new readings cause no React render.
  useEffect(() => {
    const element = data.current!
    let timer = 0
    const write = (): void => {
      timer = 0
      element.textContent = state.fields.flatMap((field) => describeField(field, look)).join(' ')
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
      <span ref={data} /> {hasKeys && look.messages.keys}
    </div>
  )
}
