import type { Mesh, Texture } from 'three'
import type { Fetcher, ProgressHandler } from './download.ts'
import { type LoadOptions, type LoadedModel, loadModel } from './load-model.ts'

interface Entry {
  model: Promise<LoadedModel>
  abort: AbortController
  users: Set<{ onProgress: ProgressHandler }>
}

export interface ModelLease {
  /** The shared original. Copy it; never change it. */
  model: Promise<LoadedModel>
  release(): void
}

type Entries = Map<string, Entry>

const plainEntries: Entries = new Map()
/** Fetchers may speak for different users, to whom one URL gives different files or none. */
const entriesByFetcher = new WeakMap<Fetcher, Entries>()

function entriesOf(fetcher: Fetcher | undefined): Entries {
  if (!fetcher) return plainEntries
  if (!entriesByFetcher.has(fetcher)) entriesByFetcher.set(fetcher, new Map())
  return entriesByFetcher.get(fetcher)!
}

/** Shares one download and one set of GPU buffers among the users of a URL and a fetcher. The last to leave aborts or frees them. */
export function leaseModel(url: string, onProgress: ProgressHandler, options: LoadOptions): ModelLease {
  const entries = entriesOf(options.fetcher)
  const entry = entries.get(url) ?? startLoading(entries, url, options)
  const user = { onProgress }
  entry.users.add(user)
  return {
    model: entry.model,
    release() {
      entry.users.delete(user)
      // Not at once: StrictMode and a changed `key` leave and return within one commit.
      queueMicrotask(() => {
        if (entry.users.size > 0 || entries.get(url) !== entry) return
        entries.delete(url)
        entry.abort.abort()
        entry.model.then(disposeModel, () => {})
      })
    },
  }
}

function startLoading(entries: Entries, url: string, options: LoadOptions): Entry {
  const abort = new AbortController()
  const users: Entry['users'] = new Set()
  const report = (share: number): void => users.forEach((user) => user.onProgress(share))
  const entry = { abort, users, model: loadModel(url, abort.signal, report, options) }
  entries.set(url, entry)
  // A failure is not kept, so the next user tries again.
  entry.model.catch(() => entries.get(url) === entry && entries.delete(url))
  return entry
}

function disposeModel({ scene }: LoadedModel): void {
  const materials = new Set<object>()
  scene.traverse((node) => {
    const { geometry, material } = node as Partial<Mesh>
    geometry?.dispose()
    if (material) materials.add(material)
  })
  // The materials themselves were never drawn: each copy has its own.
  for (const material of materials) {
    for (const value of Object.values(material) as (Texture | null)[]) {
      if (!value?.isTexture) continue
      value.dispose()
      if (value.image instanceof ImageBitmap) value.image.close()
    }
  }
}
