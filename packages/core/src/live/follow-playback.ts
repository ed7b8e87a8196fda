import type { Track } from './history.ts'
import type { Playback } from './playback.ts'
import type { Follower, Following, ReadingScope } from './source.ts'

/** Tells a follower of each reading that the playhead plays past, and of each seek. */
export function followPlayback(
  playback: Pick<Playback, 'ids' | 'position' | 'trackOf' | 'onMove'>,
  { ids, validRange, unit }: ReadingScope,
  follower: Follower,
): Following {
  let tracks = new Map<string, Track>()
  const findTracks = (): void => {
    tracks = new Map()
    for (const id of ids ?? playback.ids) {
      const track = playback.trackOf(id, validRange, unit, ids)
      if (track) tracks.set(id, track)
    }
  }
  findTracks()
  const close = playback.onMove((from, to, isPlayed) => {
    if (!isPlayed) {
      findTracks()
      return follower.onJump()
    }
    for (const [id, track] of tracks) {
      for (let at = track.countUpTo(from); at < track.length && track.timeAt(at) <= to; at++)
        if (!Number.isNaN(track.valueAt(at))) follower.onReading(id, track.valueAt(at), track.timeAt(at))
    }
    follower.onBatchEnd(true)
  })
  return {
    hasWholePast: true,
    ids: () => tracks.keys(),
    visitPast(id, visit) {
      const track = tracks.get(id)!
      for (let at = track.countUpTo(playback.position) - 1; at >= 0; at--)
        if (!Number.isNaN(track.valueAt(at)) && visit(track.valueAt(at), track.timeAt(at)) === false) return
    },
    catchUp() {},
    close,
  }
}
