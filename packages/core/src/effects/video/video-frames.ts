import { onNextFrame } from '../../base/page-frames.ts'

/** Calls `onFrame` whenever a video may show another picture, until `signal` aborts. A paused video costs nothing. */
export function watchVideoFrames(video: HTMLVideoElement, onFrame: () => void, signal: AbortSignal): void {
  let cancel: (() => void) | undefined
  let shownTime = NaN

  const onPresented = (): void => {
    wait()
    onFrame()
  }
  const onPoll = (): void => {
    wait()
    if (video.currentTime === shownTime) return
    shownTime = video.currentTime
    onFrame()
  }
  const wait = (): void => {
    cancel?.()
    cancel = undefined
    // A hidden page announces no frames, though a pop-up of it may show the video.
    if (typeof video.requestVideoFrameCallback === 'function' && !document.hidden) {
      const request = video.requestVideoFrameCallback(onPresented)
      cancel = () => video.cancelVideoFrameCallback(request)
    } else if (!video.paused) cancel = onNextFrame(onPoll)
  }

  video.addEventListener('playing', wait, { signal })
  document.addEventListener('visibilitychange', wait, { signal })
  signal.addEventListener('abort', () => cancel?.())
  wait()
}
