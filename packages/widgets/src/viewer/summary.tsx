import { type ReactElement, useEffect, useRef } from 'react'
import type { HeatSummary } from '#core/data/summary.ts'
import type { HeatField } from '#core/heat/heat-field.ts'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { type WidgetLook, useWidgetLook } from '../config/widget-config.tsx'
import type { ViewerState } from './viewer-state.ts'

const REFRESH_MS = 500

/** Empty if there are no readings. */
export function describeReadings(
  { min, max, mean }: HeatSummary,
  unit: string,
  { messages, locale }: WidgetLook,
): string {
  if (Number.isNaN(mean)) return ''
  const spell = (value: number): string => withUnit(formatNumber(value, locale, max - min), unit)
  return fillMessage(messages.readings, { min: spell(min), max: spell(max), mean: spell(mean) })
}

function describeField({ summary, unit }: HeatField, look: WidgetLook): string[] {
  if (!summary) return []
  const { messages, locale } = look
  const { sensors, missing } = summary
  const counts = fillMessage(messages.summary, {
    sensors: sensors.toLocaleString(locale),
    missing: missing.toLocaleString(locale),
  })
  return [counts, describeReadings(summary, unit, look)]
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
      element.textContent = [...state.fields.flatMap((field) => describeField(field, look)), state.note]
        .filter(Boolean)
        .join(' ')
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
