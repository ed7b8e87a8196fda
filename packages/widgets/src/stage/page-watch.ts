import { shareFramesOf } from '#core/base/page-frames.ts'
import { placementOnScreen } from '#react/base/placement-on-screen.ts'

/** No event tells of a new CSS scale or of a move to another window, so a timer looks for them. It asks for no frame. */
const LOOK_EVERY_MS = 500

export interface PageListener {
  /** The element's size, or the pixels that it covers, may have changed. */
  resized(): void
  sighted(isOnScreen: boolean): void
  /** The element is now in another window. */
  moved(): void
  /** Called just before the page is printed, and with false afterwards. */
  printing(isPrinting: boolean): void
}

/** Follows an element's size, scale and sight in the window that it is in, which need not be the one that runs the app. */
export class PageWatch {
  view: Window & typeof globalThis = window
  private listening = new AbortController()
  private isOnScreen = false
  private lastRatio = NaN

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: PageListener,
  ) {
    this.listen()
  }

  /** Device pixels for each of the element's CSS pixels, along the side that has more. */
  measureRatio(): number {
    return (this.lastRatio = this.ratio())
  }

  dispose(): void {
    this.listening.abort()
  }

  private ratio(): number {
    const { a, b, c, d } = placementOnScreen(this.element)
    const scale = Math.max(Math.hypot(a, b), Math.hypot(c, d)) || 1
    // Only enlarging counts: a modal that grows from a point must not start out blurred.
    return this.view.devicePixelRatio * Math.max(1, Math.round(scale * 20) / 20)
  }

  private readonly followMove = (): void => {
    const view = this.element.ownerDocument.defaultView
    if (!view || view === this.view || this.listening.signal.aborted) return
    this.listening.abort()
    this.listening = new AbortController()
    this.listener.moved()
    this.listen()
  }

  private readonly look = (): void => {
    this.followMove()
    if (this.isOnScreen && !this.view.document.hidden && this.ratio() !== this.lastRatio)
      this.listener.resized()
  }

  private listen(): void {
    const { element, listener } = this
    const { signal } = this.listening
    const view = (this.view = element.ownerDocument.defaultView ?? window)
    const sizes = new view.ResizeObserver(() => {
      this.followMove()
      listener.resized()
    })
    const sight = new view.IntersectionObserver((entries) => {
      this.followMove()
      if (signal.aborted) return
      this.isOnScreen = entries.at(-1)!.isIntersecting
      listener.sighted(this.isOnScreen)
    })
    sizes.observe(element)
    sight.observe(element)
    const timer = view.setInterval(this.look, LOOK_EVERY_MS)
    // A window that closes takes its timers along, while the app may bring the element back.
    view.addEventListener('pagehide', () => setTimeout(this.followMove, LOOK_EVERY_MS), { signal })

    // After these a scale has often changed, which need not wait for the timer.
    const onLayoutEvent = ({ target }: Event): void => {
      if (target === view || (target as Node).contains?.(element)) listener.resized()
    }
    for (const type of ['resize', 'transitionend', 'animationend'])
      view.addEventListener(type, onLayoutEvent, { capture: true, signal })

    view.addEventListener('beforeprint', () => listener.printing(true), { signal })
    view.addEventListener('afterprint', () => listener.printing(false), { signal })
    // This comes later, when print styles apply. It is also all that an emulated print sends.
    const print = view.matchMedia('print')
    print.addEventListener('change', ({ matches }) => listener.printing(matches), { signal })

    const stopSharing = shareFramesOf(view)
    signal.addEventListener('abort', () => {
      sizes.disconnect()
      sight.disconnect()
      view.clearInterval(timer)
      stopSharing()
    })
  }
}
