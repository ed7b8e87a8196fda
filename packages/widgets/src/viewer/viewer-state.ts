import { type ReactNode, createContext, useSyncExternalStore } from 'react'
import type { Box3, Object3D } from 'three'
import type { Layer, Tooltip } from '#core/contract/layer.ts'
import type { HeatAlarms } from '#core/heat/heat-alarms.ts'
import type { PartHost } from '#core/model/part-places.ts'
import { sameContent } from '#core/base/options.ts'
import { Signal } from '#core/base/signal.ts'
import { toError } from '#react/base/use-apply-props.ts'
import type { ViewerHost } from '#react/base/viewer-host.ts'
import type { Placement } from '../overlay/placement.ts'
import type { Stage } from '../stage/stage.ts'
import { kindOf } from './retry.ts'

interface Flags {
  /** Counts fresh starts; the scene is keyed by it. */
  attempt: number
  stage: Stage | undefined
  error: Error | undefined
  contextLost: boolean
  onScreen: boolean
  /** Whether a frame has been drawn since the last load. */
  drawn: boolean
  hasContent: boolean
  /** Whether the app has made controls of its own the default, which do not answer the viewer's keys. */
  hasOtherControls: boolean
  /** The DOM of the scene's pins, once there has been one. */
  pinLayer?: ReactNode
}

/** 1 once a layer has rows, and 2 once it has readings too, which give a terrain its shape. */
const arrivalOf = ({ dataset: { summary } }: Layer): number =>
  !summary?.sensors ? 0 : Number.isNaN(summary.mean) ? 1 : 2

const rankOf = (layer: Layer): number => (layer.dataset.rowKind === 'sensors' ? 0 : 1)

/** What one viewer's scene and its DOM know of each other. */
export class ViewerState implements ViewerHost {
  /** Fires for flags, loading and layers. */
  readonly changed = new Signal()
  /** Fires when a model or a layer's first rows or readings have arrived. */
  readonly loaded = new Signal()
  readonly tooltipChanged = new Signal()
  readonly overlaysChanged = new Signal()
  readonly overlays = new Map<string, { placement: Placement; content: ReactNode }>()
  /** Fires when props have been applied anywhere in the scene. */
  readonly edited = new Signal()
  /** The errors that stand, by who can withdraw them. The panel shows the oldest. */
  readonly errors = new Map<object, Error>()
  readonly flags: Flags = {
    attempt: 0,
    stage: undefined,
    error: undefined,
    contextLost: false,
    onScreen: true,
    drawn: false,
    hasContent: false,
    hasOtherControls: false,
  }
  /** In the order of mounting, but layers of sensors first. */
  layers: Layer[] = []
  /** In the order of mounting. */
  readonly models = new Set<PartHost>()
  readonly leftAlarms = new Set<HeatAlarms<unknown>>()
  tooltip: Tooltip | undefined
  /** From a restart to its first picture. */
  private isRestarting = false
  private isMounted = true
  private readonly tooltips = new Map<object, { tooltip: Tooltip; distance: number }>()
  private readonly loads = new Map<object, number>()

  get reducesMotion(): boolean {
    return Boolean(this.flags.stage?.rig.reducesMotion)
  }

  get isInterrupted(): boolean {
    return this.isMounted && (this.isRestarting || this.errors.size > 0)
  }

  get isLoading(): boolean {
    return this.loads.size > 0
  }

  /** 0..1, or undefined if unknown. */
  get progress(): number | undefined {
    if (!this.isLoading) return undefined
    const mean = [...this.loads.values()].reduce((sum, share) => sum + share, 0) / this.loads.size
    return Number.isNaN(mean) ? undefined : mean
  }

  get status(): 'error' | 'contextLost' | 'loading' | 'empty' | 'ready' {
    const { flags } = this
    const summaries = this.layers
      .filter((layer) => !layer.isDecoration())
      .map(({ dataset }) => dataset.summary)
    if (flags.error) return 'error'
    if (flags.contextLost) return 'contextLost'
    if (this.isLoading || (flags.onScreen && !flags.drawn) || summaries.includes(undefined)) return 'loading'
    const isBare = summaries.length > 0 && summaries.every((summary) => summary!.sensors === 0)
    return isBare || (flags.drawn && !flags.hasContent) ? 'empty' : 'ready'
  }

  requestMotion(): void {
    this.flags.stage?.requestMotion()
  }

  requestColors(painter: Object3D, box?: Box3): void {
    this.flags.stage?.requestColors(painter, box)
  }

  set(flags: Partial<Flags>): void {
    Object.assign(this.flags, flags)
    this.changed.emit()
  }

  /** For the viewer's own effect. */
  setMounted(isMounted: boolean): void {
    this.isMounted = isMounted
    this.changed.emit()
    this.stopLeftAlarms()
  }

  drew(hasContent: boolean): void {
    if (!this.isLoading) {
      this.isRestarting = false
      this.stopLeftAlarms()
    }
    if (!this.flags.drawn || this.flags.hasContent !== hasContent) this.set({ drawn: true, hasContent })
  }

  setError(owner: object, error: Error | null): void {
    // React logs what it catches, and never sees these.
    if (error && kindOf(error) !== kindOf(this.errors.get(owner))) console.error(error)
    this.recordError(owner, error)
    this.edited.emit()
  }

  recordError(owner: object, error: Error | null): void {
    if (error) this.errors.set(owner, error)
    else if (!this.errors.delete(owner)) return
    const [oldest] = this.errors.values()
    this.flags.error = oldest
    // As during a load, the camera waits, and then frames what has come of it.
    this.setLoading(this.errors, oldest ? NaN : null)
  }

  /** For an error that has stopped the stage, and so lasts until `restart`. */
  readonly fail = (cause: unknown): void => this.recordError(this, toError(cause))

  readonly restart = (): void => {
    this.isRestarting = true
    this.errors.clear()
    this.loads.delete(this.errors)
    this.set({ attempt: this.flags.attempt + 1, error: undefined, contextLost: false, drawn: false })
  }

  /** The stage, once nothing is loading and `condition` holds. Rejects with the viewer's error. */
  whenLoaded(condition: () => boolean = () => true): Promise<Stage> {
    return this.when(() => this.loadedStage(condition))
  }

  /** The stage once the viewer shows all that it has waited for, or null once it has unmounted. */
  whenReadyOrGone(): Promise<Stage | null> {
    return this.when(() => (this.isMounted ? this.readyStage : null))
  }

  get readyStage(): Stage | undefined {
    return this.loadedStage(() => this.status !== 'loading')
  }

  private loadedStage(condition: () => boolean): Stage | undefined {
    const { stage, contextLost } = this.flags
    return !this.isLoading && !contextLost && condition() ? stage : undefined
  }

  private when<Value>(read: () => Value | undefined): Promise<Value> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const value = read()
        if (value !== undefined) resolve(value)
        else if (this.flags.error) reject(this.flags.error)
        else return
        unsubscribe()
      }
      // Not at once: StrictMode takes a scene down and puts it up again within one task, and between them nothing loads.
      const checkSoon = (): void => queueMicrotask(check)
      const unsubscribe = this.changed.subscribe(checkSoon)
      checkSoon()
    })
  }

  addLayer(layer: Layer): () => void {
    let furthest = arrivalOf(layer)
    const unsubscribe = layer.dataset.changed.subscribe(() => {
      const arrival = arrivalOf(layer)
      if (arrival > furthest && !layer.isDecoration()) this.finishLoad()
      // What a live feed drops and brings back is no new content.
      furthest = layer.dataset.isLoading ? 0 : Math.max(furthest, arrival)
      this.changed.emit()
    })
    const setLayers = (layers: Layer[]): void => {
      this.layers = layers
      this.changed.emit()
    }
    setLayers([...this.layers, layer].sort((a, b) => rankOf(a) - rankOf(b)))
    return () => {
      unsubscribe()
      setLayers(this.layers.filter((other) => other !== layer))
    }
  }

  addModel(model: PartHost): () => void {
    this.models.add(model)
    return () => void this.models.delete(model)
  }

  setLoading(owner: object, share: number | null): void {
    if (share !== null) this.loads.set(owner, share)
    else if (this.loads.delete(owner)) this.finishLoad()
    else return
    this.changed.emit()
  }

  setTooltip(owner: object, tooltip: Tooltip | undefined, distance = 0): void {
    if (tooltip) this.tooltips.set(owner, { tooltip, distance })
    else this.tooltips.delete(owner)
    // Of two at one distance, the later is the one around the other, as heat that is painted on buildings.
    const front = [...this.tooltips.values()].sort((a, b) => b.distance - a.distance).at(-1)?.tooltip
    if (sameContent(front, this.tooltip)) return
    this.tooltip = front
    this.tooltipChanged.emit()
  }

  private stopLeftAlarms(): void {
    for (const alarms of this.leftAlarms) alarms.dispose()
    this.leftAlarms.clear()
  }

  private finishLoad(): void {
    this.flags.drawn = false
    this.loaded.emit()
  }
}

/** `inScene` is true under fiber, where DOM cannot render, and false in an overlay. */
export const ViewerContext = createContext<{ state: ViewerState; inScene: boolean } | null>(null)

/** Renders the caller again whenever the signal fires. */
export function useSignal(signal: Signal): void {
  useSyncExternalStore(signal.subscribe, signal.version, () => 0)
}

/** Renders the caller again only when what it reads of the state has changed. */
export function useViewerValue<Value>(state: ViewerState, read: () => Value): Value {
  return useSyncExternalStore(state.changed.subscribe, read, read)
}
