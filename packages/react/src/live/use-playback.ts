import { useContext, useLayoutEffect, useState } from 'react'
import { Playback, type PlaybackOptions } from '#core/live/playback.ts'
import { ClockContext } from '../base/scene-clock.tsx'

/**
 * Plays back a history of one row for each reading, in any order. Pass it as `readings`, and to `<Timeline>`. Playing causes no
 * render of the caller.
 */
export function usePlayback<Row>(
  history: readonly Row[] | undefined,
  options?: PlaybackOptions<Row>,
): Playback<Row> {
  const [playback] = useState(() => new Playback<Row>())
  const clock = useContext(ClockContext)
  useLayoutEffect(() => {
    if (clock) playback.clock = clock
    return () => playback.dispose()
  }, [playback, clock])
  useLayoutEffect(() => playback.setHistory(history, options))
  return playback
}
