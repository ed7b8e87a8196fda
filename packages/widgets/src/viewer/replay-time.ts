import type { Layer } from '#core/contract/layer.ts'
import type { WidgetLook } from '../config/widget-config.tsx'
import { asPlayback } from '../timeline/as-playback.ts'
import { elapsedFormatter } from '../timeline/format-elapsed.ts'

/** A card with the moment that the layers replay, if they do. A saved picture must not pass for a live one. */
export function replayTimeOf(
  layers: Layer[],
  { locale, messages, palette }: WidgetLook,
): HTMLElement | undefined {
  const playback = layers
    .map(({ dataset }) => asPlayback(dataset.settings.readings))
    .find((each) => each?.isReady)
  if (!playback) return undefined
  // It is read far from here and now, so it names the year and the zone.
  const time =
    playback.timeUnit === 'elapsed'
      ? elapsedFormatter(playback.start, playback.end, locale)(playback.time)
      : new Date(playback.position).toLocaleString(locale, {
          dateStyle: 'medium',
          timeStyle: 'long',
          timeZone: playback.timeZone,
        })
  const card = document.createElement('div')
  card.textContent = `${messages.timeline} · ${time}`
  card.style.cssText = `position:absolute;top:10px;right:10px;padding:6px 10px;border-radius:8px;font:600 12px system-ui,sans-serif;color:${palette.text};background:${palette.panel};border:1px solid ${palette.border}`
  return card
}
