/** The windows that show a viewer, once for each. A pop-up goes on drawing while the page that opened it is hidden. */
const viewerWindows: Window[] = []
const waiting = new Map<() => void, (view: Window) => void>()

/** Lets the frames of this window drive playback and video too. Returns the function that ends this. */
export function shareFramesOf(view: Window): () => void {
  viewerWindows.push(view)
  for (const ask of waiting.values()) ask(view)
  return () => void viewerWindows.splice(viewerWindows.indexOf(view), 1)
}

/** As `requestAnimationFrame`, in whichever of the app's windows draws first. Returns the function that cancels it. */
export function onNextFrame(callback: () => void): () => void {
  type Frames = Pick<Window, 'requestAnimationFrame' | 'cancelAnimationFrame'>
  const requests = new Map<Frames, number>()
  const cancel = (): void => {
    waiting.delete(cancel)
    for (const [view, request] of requests) view.cancelAnimationFrame(request)
  }
  const run = (): void => {
    cancel()
    callback()
  }
  const ask = (view: Frames): void => {
    if (!requests.has(view)) requests.set(view, view.requestAnimationFrame(run))
  }
  ask(globalThis)
  viewerWindows.forEach(ask)
  waiting.set(cancel, ask)
  return cancel
}
