import type { Playback } from '#core/live/playback.ts'
import type { ReadingSource } from '#core/live/source.ts'

/** Unlike `instanceof`, this costs an app that plays nothing none of the playback's code. */
export function asPlayback(source: ReadingSource | undefined): Playback | undefined {
  return source?.kind === 'playback' ? (source as Playback) : undefined
}
