import { Children, type ReactNode, isValidElement } from 'react'

const SHORTEST_PAUSE_MS = 500
const LONGEST_PAUSE_MS = 30_000

/** Equal for errors that differ only in their numbers, as those from a live value do. */
export const kindOf = (error: Error | undefined): string | undefined =>
  error && String(error.message).replace(/-?\d[\d.e+-]*/g, '#')

/** The children's text props, such as `src`. Unlike inline objects and live numbers, they change for a reason. */
export function textPropsOf(children: ReactNode): string {
  const texts = Children.toArray(children).flatMap((child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return []
    const { children: inner, ...props } = child.props
    const own = Object.values(props).filter((value) => typeof value === 'string')
    return [child.key, ...own, (Array.isArray(inner) || isValidElement(inner)) && textPropsOf(inner)]
  })
  return texts.join()
}

/** Paces the tries at something that has failed, since a parent may render many times a second. */
export class Retry {
  private pauseMs = SHORTEST_PAUSE_MS
  private lastTryMs = -Infinity
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly tryAgain: () => void) {}

  /** Tries as soon as the pause since the last try is over. */
  request(): void {
    this.timer ??= setTimeout(this.now, Math.max(0, this.lastTryMs + this.pauseMs - performance.now()))
  }

  /** As `request`, with the shortest pause. */
  hurry(): void {
    this.cancel()
    this.pace(false)
    this.request()
  }

  private readonly now = (): void => {
    this.cancel()
    this.lastTryMs = performance.now()
    this.tryAgain()
  }

  /** The pause grows for as long as tries are costly and in vain. */
  pace(wasCostly: boolean): void {
    this.pauseMs = wasCostly ? Math.min(this.pauseMs * 4, LONGEST_PAUSE_MS) : SHORTEST_PAUSE_MS
  }

  cancel(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }
}
