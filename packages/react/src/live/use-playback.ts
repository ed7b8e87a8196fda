import { useContext, useLayoutEffect, useState } from 'react'
import type { PlaybackOptions } from '#core/live/playback-options.ts'
import { Playback } from '#core/live/playback.ts'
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
  const [failure, setFailure] = useState<{ error: unknown }>()
  const clock = useContext(ClockContext)
  useLayoutEffect(() => {
    playback.onError = (error) => setFailure({ error })
    if (clock) playback.clock = clock
    return () => playback.dispose()
  }, [playback, clock])
  useLayoutEffect(() => playback.setHistory(history, options))
  // A long history fails after its effect has ended, and only a render can reach an error boundary.
  if (failure) throw failure.error
  return playback
}
