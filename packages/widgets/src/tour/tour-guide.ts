import { type DataIssueHandler, IssueReporter } from '#core/data/issues.ts'
import type { Goal } from '../camera/destination.ts'
import { unknownPlaceIssue } from '../camera/unknown-names.ts'
import type { Stage } from '../stage/stage.ts'
import { startFlight } from '../viewer/handle.ts'
import type { Destination } from '../viewer/viewer-props.ts'
import type { ViewerState } from '../viewer/viewer-state.ts'

export interface TourStop {
  /** Whatever `flyTo` takes. @default the viewer's starting view */
  to?: Destination
  /** Seconds to stay there. @default 5 */
  hold?: number
  /** Seconds for the flight there. @default 2 */
  duration?: number
}

/** A tour's props, checked and with every default filled in. */
export interface Itinerary {
  stops: { goal: Goal | undefined; hold: number; duration: number }[]
  loop: boolean
  paused: boolean
  resumeAfter: number
  onArrive(index: number): void
  onDataIssue: DataIssueHandler | undefined
}

/** A timer that is set for longer than this fires at once. Milliseconds. */
const LONGEST_TIMER = 2 ** 31 - 1
/** The wait after a stop that cannot be found, so that a tour of only such stops does not spin. Seconds. */
const SKIP_SECONDS = 0.5

/** Runs a tour on one stage. It holds one timer and one flight at most, however long it runs. */
export class TourGuide {
  private plan: Itinerary | undefined
  /** The stop that is flown to now, or else next. */
  private next = 0
  private phase: 'due' | 'flying' | 'holding' | 'yielding' = 'due'
  private timer: number | undefined
  /** The flight that this tour waits for. */
  private flight: Promise<boolean> | undefined
  private isStartingFlight = false
  private stage: Stage | undefined
  private readonly reporter = new IssueReporter()

  constructor(private readonly state: ViewerState) {}

  setPlan(plan: Itinerary): void {
    const before = this.plan
    const goalsOf = (each?: Itinerary): string => JSON.stringify(each?.stops.map(({ goal }) => goal))
    this.plan = plan
    if (goalsOf(plan) !== goalsOf(before)) {
      // A list that changes under way is taken up at the next stop, so that live data does not restart the tour.
      if (this.phase === 'due' && this.next >= (before?.stops.length ?? 0)) this.next = 0
      before?.stops.forEach((_, index) => this.reporter.set(String(index), []))
    }
    if (plan.paused) this.halt()
    this.advanceSoon()
  }

  /** Returns the function that ends this. */
  start(stage: Stage): () => void {
    const abort = new AbortController()
    const panel = stage.element.parentElement!
    // A press on a pin's button or on a legend steers nothing, but someone is at work there.
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      panel.addEventListener(type, this.yield, { capture: true, signal: abort.signal })
    panel.addEventListener('pointermove', () => this.phase === 'yielding' && this.yield(), {
      signal: abort.signal,
    })
    const stopListening = [
      stage.rig.steered.subscribe(this.yield),
      stage.drawn.subscribe(this.advanceSoon),
      this.state.changed.subscribe(this.advanceSoon),
    ]
    this.stage = stage
    this.advanceSoon()
    return () => {
      abort.abort()
      for (const stop of stopListening) stop()
      this.halt()
      this.stage = undefined
    }
  }

  /** Drops the timer and the flight. */
  private halt(): void {
    clearTimeout(this.timer)
    if (this.flight) this.stage?.rig.endFlight()
    this.flight = undefined
    this.phase = 'due'
  }

  private readonly yield = (): void => {
    if (this.isStartingFlight || !this.plan || this.plan.paused) return
    this.halt()
    this.wait('yielding', this.plan.resumeAfter)
  }

  private wait(phase: 'holding' | 'yielding', seconds: number): void {
    this.phase = phase
    if (seconds * 1000 > LONGEST_TIMER) return
    this.timer = window.setTimeout(() => {
      this.phase = 'due'
      this.advance()
    }, seconds * 1000)
  }

  /** Not in the middle of a frame or a commit. */
  private readonly advanceSoon = (): void => {
    if (this.phase === 'due') queueMicrotask(() => this.advance())
  }

  private advance(): void {
    const { plan, stage, state } = this
    if (this.phase !== 'due' || !plan || plan.paused || !stage || stage !== state.readyStage) return
    if (!state.flags.onScreen || stage.rig.clock?.still) return
    if (plan.loop && this.next >= plan.stops.length) this.next = 0
    if (this.next >= plan.stops.length) return
    // A hand that holds the view still is not idle.
    if (stage.rig.isDragged) return this.wait('yielding', Math.max(plan.resumeAfter, SKIP_SECONDS))
    this.fly(stage, plan, this.next)
  }

  private fly(stage: Stage, { stops, onDataIssue }: Itinerary, index: number): void {
    const { goal, duration, hold } = stops[index]
    this.isStartingFlight = true
    try {
      const flight = (this.flight = startFlight(this.state, stage, goal, duration))
      this.phase = 'flying'
      this.reporter.set(String(index), [])
      void flight.then((hasArrived) => {
        if (flight !== this.flight) return
        this.flight = undefined
        if (!hasArrived) return this.yield()
        this.next = index + 1
        this.wait('holding', hold)
        if (index < this.plan!.stops.length) this.plan!.onArrive(index)
      })
    } catch (cause) {
      const query = goal && 'query' in goal ? goal.query : undefined
      this.reporter.set(String(index), [unknownPlaceIssue(`Stop ${index} is skipped`, query, cause, [index])])
      this.next = index + 1
      this.wait('holding', SKIP_SECONDS)
    }
    this.isStartingFlight = false
    this.reporter.deliver(onDataIssue)
  }
}
