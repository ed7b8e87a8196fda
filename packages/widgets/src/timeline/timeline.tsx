import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
  useContext,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react'
import type { Group } from 'three'
import { optionError } from '#core/base/options.ts'
import type { Playback } from '#core/live/playback.ts'
import { formatNumber } from '../config/format-number.ts'
import { controlStyle, panelStyle, textStyle } from '../config/theme.ts'
import { type WidgetSettings, useWidgetLook } from '../config/widget-config.tsx'
import type { LayerSource } from '#react/contract/layer-source.ts'
import { useDataset, useDatasetValue } from '../legend/use-dataset.ts'
import { CompactContext } from '../overlay/compact.ts'
import { Overlay } from '../overlay/overlay.tsx'
import { useElementSize } from '../overlay/use-element-size.ts'
import { Icon } from '../viewer/icon.tsx'
import { ViewerContext } from '../viewer/viewer-state.ts'
import { asPlayback } from './as-playback.ts'
import { timeFormatter } from './format-time.ts'

export interface TimelineProps extends WidgetSettings {
  /** From `usePlayback`. @default the `readings` of the layer */
  playback?: Playback<never> | Playback
  /** The ref of a layer. @default the layer around it, or the viewer's first that has a playback */
  field?: LayerSource
  /** The speeds to offer, in seconds of history for each second of play. @default round ones that suit the history */
  speeds?: readonly number[]
  /** An IANA name, such as "Asia/Shanghai". @default the playback's `timeZone`, or else the browser's */
  timeZone?: string
  /** For the timeline's element. */
  className?: string
  /** For the timeline's element. */
  style?: CSSProperties
}

const PLAY_ICON = 'M5 3v10l8-5z'
const PAUSE_ICON = 'M5.5 3v10M10.5 3v10'
const ROUND_SPEEDS = [
  0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 10_800, 21_600, 43_200, 86_400, 604_800,
]
/** While it plays, the time is spelt anew this often, which is faster than anyone reads it. */
const SPELL_SECONDS = 0.1
/** The share of the history by which each key moves the playhead. */
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  PageUp: 0.1,
  PageDown: -0.1,
  End: 1,
  Home: -1,
}

/** Below this many CSS pixels, one row leaves the slider too short to use, and the time goes above it. */
const ONE_ROW_WIDTH = 380
const isNarrow = (width: number): boolean => width < ONE_ROW_WIDTH
const ONE_ROW_STYLE: CSSProperties = { display: 'flex', gap: 10 }
const TWO_ROWS_STYLE: CSSProperties = {
  display: 'grid',
  gridTemplate: '"time time time" "play slider speed" / auto minmax(0, 1fr) auto',
  gap: '0 5px',
}

function usePlaybackValue<Key extends keyof Playback>(playback: Playback, key: Key): Playback[Key] {
  const read = (): Playback[Key] => playback[key]
  return useSyncExternalStore(playback.changed.subscribe, read, read)
}

function checkSpeeds(speeds: TimelineProps['speeds']): void {
  if (
    speeds != null &&
    !(Array.isArray(speeds) && speeds.every((speed) => Number.isFinite(speed) && speed > 0))
  )
    throw optionError('speeds', 'a list of numbers above 0', speeds)
}

function Controls({
  playback,
  speeds,
  timeZone: ownTimeZone,
  className,
  style,
  ...settings
}: TimelineProps & { playback: Playback }): ReactElement {
  checkSpeeds(speeds)
  const { palette, messages, locale } = useWidgetLook(settings)
  const isCard = useContext(ViewerContext) !== null || settings.theme !== undefined
  const playing = usePlaybackValue(playback, 'playing')
  const speed = usePlaybackValue(playback, 'speed')
  const start = usePlaybackValue(playback, 'start')
  const end = usePlaybackValue(playback, 'end')
  const timeUnit = usePlaybackValue(playback, 'timeUnit')
  const timeZone = usePlaybackValue(playback, 'timeZone')
  const isReady = usePlaybackValue(playback, 'isReady')
  const card = useRef<HTMLDivElement>(null)
  const hasTwoRows = useElementSize(card, isNarrow)
  const isCompact = useContext(CompactContext)
  const slider = useRef<HTMLInputElement>(null)
  const clock = useRef<HTMLSpanElement>(null)

  // The playhead is written straight to the DOM, so that playing causes no React render.
  useLayoutEffect(() => {
    const format = timeFormatter({ start, end, timeUnit }, locale, ownTimeZone ?? timeZone)
    let speltAt = NaN
    const show = (): void => {
      slider.current!.valueAsNumber = (playback.time - playback.start) / (playback.end - playback.start) || 0
      const now = playback.playing && !playback.clock.still ? playback.clock.now() : NaN
      if (Math.abs(now - speltAt) < SPELL_SECONDS) return
      speltAt = now
      slider.current!.ariaValueText = clock.current!.textContent = isReady ? format(playback.time) : '–'
    }
    show()
    const stops = [playback.changed.subscribe(show), playback.clock.changed.subscribe(show)]
    return () => stops.forEach((stop) => stop())
  }, [playback, start, end, timeUnit, isReady, locale, ownTimeZone, timeZone])

  const toggle = playing ? playback.pause : playback.play
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === ' ') toggle()
    else if (event.key in KEY_STEPS) playback.seek(playback.time + KEY_STEPS[event.key] * (end - start))
    else return
    event.preventDefault()
  }
  const seconds = (end - start) / (timeUnit === 'ms' ? 1000 : 1)
  const offered = [
    ...new Set([
      ...(speeds ??
        ROUND_SPEEDS.filter((each) => each === 1 || (each > seconds / 900 && each < seconds / 3))),
      speed,
    ]),
  ].sort((a, b) => a - b)
  const control = { ...controlStyle(palette), height: hasTwoRows && isCompact ? 20 : 26, cursor: 'pointer' }

  return (
    <div
      ref={card}
      role="group"
      aria-label={messages.timeline}
      className={className}
      style={{
        ...(isCard ? panelStyle(palette, isCompact) : textStyle),
        ...(hasTwoRows ? TWO_ROWS_STYLE : ONE_ROW_STYLE),
        alignItems: 'center',
        padding: !isCard ? 0 : isCompact ? '2px 4px' : '5px 8px',
        width: '100%',
        pointerEvents: 'auto',
        ...style,
      }}
    >
      <button
        type="button"
        aria-label={playing ? messages.pause : messages.play}
        disabled={!isReady}
        onClick={toggle}
        style={{
          ...control,
          gridArea: 'play',
          display: 'grid',
          placeItems: 'center',
          flex: 'none',
          width: 28,
          padding: 0,
        }}
      >
        <Icon path={playing ? PAUSE_ICON : PLAY_ICON} />
      </button>
      <span
        ref={clock}
        aria-hidden
        style={{ gridArea: 'time', whiteSpace: hasTwoRows ? 'normal' : 'nowrap', fontWeight: 600 }}
      />
      <input
        ref={slider}
        type="range"
        aria-label={messages.time}
        min={0}
        max={1}
        step="any"
        defaultValue={0}
        disabled={!isReady}
        onInput={({ currentTarget }) => playback.seek(start + currentTarget.valueAsNumber * (end - start))}
        onKeyDown={onKeyDown}
        style={{
          gridArea: 'slider',
          flex: 1,
          minWidth: 40,
          margin: hasTwoRows ? 0 : undefined,
          accentColor: palette.accent,
        }}
      />
      <select
        aria-label={messages.speed}
        value={speed}
        disabled={!isReady}
        onChange={({ target }) => (playback.speed = Number(target.value))}
        style={{ ...control, gridArea: 'speed' }}
      >
        {offered.map((each) => (
          <option key={each} value={each} style={{ color: 'CanvasText', background: 'Canvas' }}>
            {`${formatNumber(each, locale)}×`}
          </option>
        ))}
      </select>
    </div>
  )
}

function FoundControls({
  anchor,
  ...props
}: TimelineProps & { anchor: RefObject<Group | null> }): ReactElement | null {
  const dataset = useDataset(
    props.field,
    anchor,
    ({ dataset }) => dataset.settings.readings?.kind === 'playback',
  )
  const readings = useDatasetValue(dataset, ({ settings }) => settings.readings)
  if (props.playback && !asPlayback(props.playback))
    throw optionError('playback', 'what `usePlayback` returns', props.playback)
  const playback = asPlayback(props.playback ?? readings)
  return playback ? <Controls {...props} playback={playback} /> : null
}

/** Play, pause, scrub and speed for a playback: an overlay inside a viewer, or an element anywhere in the page. */
export function Timeline(props: TimelineProps): ReactElement {
  const anchor = useRef<Group>(null)
  return (
    <>
      {useContext(ViewerContext)?.inScene && <group ref={anchor} />}
      <Overlay placement="bottom">
        <FoundControls {...props} anchor={anchor} />
      </Overlay>
    </>
  )
}
