import type { AnimationClip, Object3D, WebGLRenderer } from 'three'
import { optionError } from '../base/options.ts'
import { copyModel } from './copy-model.ts'
import { type Fetcher, checkFileOptions } from './download.ts'
import { leaseModel } from './model-cache.ts'
import { shownUrl } from './redact.ts'

/** A model as one component shows it. */
export interface MountedModel {
  /** For `src`, this component's own copy, free to change. For `object`, the object. */
  scene: Object3D
  /** Clips for an `AnimationMixer` on `scene`. */
  animations: AnimationClip[]
}

export interface SourceOptions {
  /** The URL of a glTF or GLB file. Draco, Meshopt and KTX2 need no set-up. */
  src?: string | URL
  /** A function like `fetch`, for the file and all that it links to: for tokens, cookies and signed URLs. Another one does not load the model again. */
  fetcher?: Fetcher
  /** An object of your own to paint, in place of `src`. It is neither restructured nor disposed of. */
  object?: Object3D | null
  /** Lets KTX2 textures stay compressed on the GPU; without it they are unpacked. An x-ray reads the picture's size from it. */
  renderer?: WebGLRenderer
  /** Called once per model, when it is in the scene. */
  onLoad?: (model: MountedModel) => void
  /** Receives 0..1 while `src` loads (NaN while its size is unknown), and null when loading has ended. */
  onProgress?: (share: number | null) => void
  /** Receives a load error, which names the URL and the cause. Without it, the error is reported as uncaught. */
  onError?: (error: Error) => void
}

/** A load that failed, which another fetcher may mend. */
interface Failure {
  message: string
  fetcher: Fetcher | undefined
  /** How long the next try waits. */
  pauseSeconds: number
}

/** An inline fetcher is another one at each render, so tries slow down to one in this long. */
const MAX_PAUSE_SECONDS = 30

/** The objects that some component is showing. An object has one parent, so a second component takes a copy. */
const borrowed = new WeakSet<Object3D>()

/** Keeps the model named by `src` or `object` under its owner. */
export class ModelSource {
  model: MountedModel | undefined
  /** The cached scene of which `model` is a copy; undefined for a user's object. */
  original: Object3D | undefined
  private options: SourceOptions = {}
  private key: string | Object3D | undefined
  private cleanups: (() => void)[] = []
  private loading = false
  private failure: Failure | undefined
  private retryTimer: ReturnType<typeof setTimeout> | undefined

  /** @param onChange Called when `model` has come or gone. */
  constructor(
    private readonly owner: Object3D,
    private readonly onChange: () => void,
  ) {}

  /** True when a model is asked for, even if it has not arrived. */
  get wanted(): boolean {
    return this.key !== undefined
  }

  setOptions(options: SourceOptions): void {
    const { src, object } = options
    checkFileOptions(options)
    if (object != null && !object.isObject3D)
      throw optionError('object', 'an Object3D, such as gltf.scene', object)
    if (src && object) throw optionError('src', 'left out when `object` is given', shownUrl(String(src)))
    this.options = options
    const key = object ?? (src ? String(src) : undefined)
    if (key === this.key) return this.retryWithNewFetcher()
    this.dispose()
    this.key = key
    if (typeof key === 'string') this.load(key)
    else if (key) this.borrow(key)
  }

  dispose(): void {
    this.model?.scene.removeFromParent()
    this.model = this.original = this.key = undefined
    clearTimeout(this.retryTimer)
    this.failure = this.retryTimer = undefined
    this.onChange()
    for (const cleanup of this.cleanups.splice(0)) cleanup()
    this.setProgress(null)
  }

  /** @param earlier Makes it a quiet try, which tells only news: a handler that sets state would start the next one. */
  private load(url: string, earlier?: Failure): void {
    const { renderer } = this.options
    const fetcher = this.options.fetcher ?? undefined
    const lease = leaseModel(url, (share) => earlier || this.setProgress(share), { renderer, fetcher })
    let current = true
    this.cleanups.push(lease.release, () => (current = false))
    if (!earlier) this.setProgress(NaN)
    lease.model
      .then(({ scene, animations }) => {
        if (!current) return
        if (earlier) this.setProgress(1)
        this.original = scene
        this.show(
          this.copy(scene, true),
          animations.map((clip) => clip.clone()),
        )
        this.setProgress(null)
      })
      .catch((error: Error) => {
        if (!current) return
        this.setProgress(null)
        if (!this.model) {
          const pauseSeconds = earlier ? Math.min(MAX_PAUSE_SECONDS, earlier.pauseSeconds * 2 || 0.5) : 0
          this.failure = { message: error.message, fetcher, pauseSeconds }
          this.retryWithNewFetcher()
        }
        if (error.message !== earlier?.message) (this.options.onError ?? reportError)(error)
      })
  }

  private retryWithNewFetcher(): void {
    const { failure } = this
    if (!failure || failure.fetcher === (this.options.fetcher ?? undefined)) return
    this.retryTimer ??= setTimeout(() => {
      this.failure = this.retryTimer = undefined
      for (const cleanup of this.cleanups.splice(0)) cleanup()
      this.load(this.key as string, failure)
    }, failure.pauseSeconds * 1000)
  }

  private borrow(object: Object3D): void {
    if (borrowed.has(object)) return this.show(this.copy(object, false), object.animations)
    const { parent } = object
    borrowed.add(object)
    this.cleanups.push(() => {
      borrowed.delete(object)
      parent?.add(object)
    })
    this.show(object, object.animations)
  }

  private copy(source: Object3D, ownMaterials: boolean): Object3D {
    const { scene, dispose } = copyModel(source, ownMaterials)
    this.cleanups.push(dispose)
    return scene
  }

  private show(scene: Object3D, animations: AnimationClip[]): void {
    this.owner.add(scene)
    this.model = { scene, animations }
    try {
      this.onChange()
    } finally {
      // The model stays though an option fails on it, and correcting the option loads nothing.
      this.options.onLoad?.(this.model)
    }
  }

  private setProgress(share: number | null): void {
    if (share === null && !this.loading) return
    this.loading = share !== null
    this.options.onProgress?.(share)
  }
}
