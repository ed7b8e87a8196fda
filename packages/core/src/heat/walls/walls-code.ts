import type { WallIndex } from './wall-index.ts'

let loaded: { WallIndex: typeof WallIndex } | undefined

/** Loads the code for walls when a field first needs it, so that other pages do not carry it. */
export class WallsCode {
  private isLoading = false
  private failure: unknown

  /** @param onSettled Called when the code has loaded or failed to. */
  constructor(private readonly onSettled: () => void) {}

  /** Undefined until the code is there. A failure is thrown once, and the call after that tries again. */
  createIndex(): WallIndex | undefined {
    if (loaded) return new loaded.WallIndex()
    const { failure } = this
    this.failure = undefined
    if (failure) throw failure
    if (!this.isLoading) void this.load()
    return undefined
  }

  private async load(): Promise<void> {
    this.isLoading = true
    try {
      loaded = await import('./wall-index.ts')
    } catch (error) {
      this.failure = error
    }
    this.isLoading = false
    this.onSettled()
  }
}
