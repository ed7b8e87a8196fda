// What the suites that run every component share.
import { Component, use } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import type { Scene } from './scene.tsx'
import { frames } from './viewer.tsx'

export const VIEW = { size: [72, 72], time: 1.4, camera: { position: [2, 6, 7], fov: 50 } }
export const isDrawn = ([, , , alpha]) => alpha > 0
export const lit = (content) => (
  <>
    <directionalLight position={[3, 5, 2]} castShadow />
    {content}
  </>
)

export class Catch extends Component {
  state = {}
  static getDerivedStateFromError = (error) => ({ error })
  componentDidCatch = (error) => this.props.onError(error)
  render = () => (this.state.error ? null : this.props.children)
}

export function Waiting({ on }) {
  use(on)
  return null
}

/** Counts the listeners that are added from now on and can still fire, and the messages to workers. */
export function watchListeners() {
  const { addEventListener, removeEventListener } = EventTarget.prototype
  const live = []
  const find = (target, type, listener) =>
    live.findIndex((each) => each.target === target && each.type === type && each.listener === listener)
  vi.spyOn(EventTarget.prototype, 'addEventListener').mockImplementation(function (type, listener, options) {
    if (find(this, type, listener) < 0) live.push({ target: this, type, listener, options })
    addEventListener.call(this, type, listener, options)
  })
  vi.spyOn(EventTarget.prototype, 'removeEventListener').mockImplementation(
    function (type, listener, options) {
      if (find(this, type, listener) >= 0) live.splice(find(this, type, listener), 1)
      removeEventListener.call(this, type, listener, options)
    },
  )
  const workers = vi.spyOn(Worker.prototype, 'postMessage')
  onTestFinished(() => vi.restoreAllMocks())
  // React leaves its listeners on the elements that it removes. A video lives on outside the page.
  const isGone = ({ target, options }) =>
    (options?.signal ?? target).aborted ||
    (target instanceof Element && !target.isConnected && target.tagName !== 'VIDEO')
  return () => [live.filter((each) => !isGone(each)).length, workers.mock.calls.length]
}

/** Whether a model, a drawing, a video or a set of walls is still on its way. */
export function isLoading(root): boolean {
  let found = false
  root.traverse((object) => {
    const { source } = object.source ? object : (object.material ?? {})
    const video = source?.element
    const model = object.assembly?.content.source
    found ||=
      Boolean(model?.wanted && !model.model) ||
      Boolean(object.drawing?.isLoading) ||
      object.field?.index?.progress != null ||
      Boolean(source?.poster && !source.poster.texture) ||
      Boolean(video && (video.seeking || video.readyState < 2 || !source.texture || video.currentTime === 0))
  })
  return found
}

/** The picture once everything has loaded. */
export async function loadedPicture(scene: Scene) {
  const isLoaded = () => (scene.state.advance(0), !isLoading(scene.state.scene))
  if (isLoaded()) return scene.picture()
  await expect.poll(isLoaded, { interval: 10 }).toBe(true)
  // A video says that it has stopped seeking before it hands over the frame.
  await frames(3)
  return scene.picture()
}
