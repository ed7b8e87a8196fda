/** A change notice in the shape that React's `useSyncExternalStore` takes. */
export class Signal {
  private count = 0
  private readonly listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Rises with every change. */
  readonly version = (): number => this.count

  get hasListeners(): boolean {
    return this.listeners.size > 0
  }

  emit(): void {
    this.count++
    for (const listener of this.listeners) listener()
  }
}
