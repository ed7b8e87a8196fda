import { useContext, useLayoutEffect, useState } from 'react'
import { checkNumber, optionError, withDefaults } from '#core/base/options.ts'
import type { GeoFrame } from '#core/data/geo/geo-frame.ts'
import type { DataIssueHandler } from '#core/data/issues.ts'
import { type Point, requirePoint } from '#core/data/point.ts'
import { useApplyProps } from '#react/base/use-apply-props.ts'
import { useGeo } from '#react/data/geo-context.ts'
import { readDestination } from '../camera/destination.ts'
import { ViewerContext, useViewerValue } from '../viewer/viewer-state.ts'
import { type Itinerary, TourGuide, type TourStop } from './tour-guide.ts'

const TOUR_DEFAULTS = { stops: [], loop: false, paused: false, resumeAfter: 10 }
const STOP_DEFAULTS = { hold: 5, duration: 2 }

export interface TourProps<Stop extends TourStop = TourStop> {
  /** In order. A stop may carry fields of your own, such as a caption. */
  stops: readonly Stop[] | undefined
  /** Starts again after the last stop. @default false */
  loop?: boolean
  /** Leaves the camera where it is. @default false */
  paused?: boolean
  /** Idle seconds after which it goes on, once the user has taken over. `Infinity` is never. @default 10 */
  resumeAfter?: number
  /** Called on arrival at each stop. */
  onStop?: (index: number, stop: Stop) => void
  /** Told of stops that are skipped, because the scene does not have them. @default a warning in the console */
  onDataIssue?: DataIssueHandler
}

function readStop(stop: TourStop, name: string, geo: GeoFrame | undefined): Itinerary['stops'][number] {
  // A destination in the place of a stop would otherwise be taken for the starting view.
  const isStop = Object(stop) === stop && ('to' in stop || 'hold' in stop || 'duration' in stop)
  if (!isStop) throw optionError(name, '{ to, hold }', stop)
  const { to, hold, duration } = withDefaults(STOP_DEFAULTS, {
    to: stop.to,
    hold: stop.hold,
    duration: stop.duration,
  })
  checkNumber(`${name}.hold`, hold, { min: 0, max: Infinity })
  checkNumber(`${name}.duration`, duration, { min: 0 })
  const goal = to == null ? undefined : readDestination(`${name}.to`, to)
  if (!(geo && goal && 'point' in goal)) return { goal, hold, duration }
  requirePoint(`${name}.to`, to as Point, geo)
  return { goal: { lngLat: to as Point }, hold, duration }
}

/** Flies a viewer's camera from stop to stop. It yields to the user, and goes on when they have left. */
export function Tour<Stop extends TourStop>(props: TourProps<Stop>): null {
  const state = useContext(ViewerContext)?.state
  if (!state) throw new Error('Twinglow: <Tour> must be inside a <Viewer>, whose camera it flies.')
  const geo = useGeo()
  const [guide] = useState(() => new TourGuide(state))
  const stage = useViewerValue(state, () => state.flags.stage)
  useApplyProps(() => {
    const { stops, loop, paused, resumeAfter, onStop, onDataIssue } = withDefaults(TOUR_DEFAULTS, props)
    if (!Array.isArray(stops)) throw optionError('stops', 'a list of { to, hold }', stops)
    checkNumber('resumeAfter', resumeAfter, { min: 0, max: Infinity })
    guide.setPlan({
      stops: stops.map((stop, index) => readStop(stop, `stops[${index}]`, geo)),
      loop,
      paused,
      resumeAfter,
      onArrive: (index) => onStop?.(index, stops[index]),
      onDataIssue,
    })
  })
  useLayoutEffect(() => stage && guide.start(stage), [guide, stage])
  return null
}
