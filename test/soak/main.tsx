import type { ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { cityFeed } from './city.tsx'
import { hallFeed } from './hall.tsx'

export interface Feed {
  /** Takes in one message. The serial number never repeats, and so makes new ids and texts. */
  update(serial: number): void
  /** The page as the messages so far have left it. */
  render(): ReactElement
}

const FEEDS = { city: cityFeed, hall: hallFeed }
/** As in an app, messages that arrive together share a React render. Frames are fewer, being slow in software. */
const UPDATES_PER_RENDER = 50
const UPDATES_PER_FRAME = 500

const waitingFrames = new Map<number, FrameRequestCallback>()
const nextFrame = window.requestAnimationFrame
let frameRequests = 0
window.requestAnimationFrame = (callback) => (waitingFrames.set(++frameRequests, callback), frameRequests)
window.cancelAnimationFrame = (request) => void waitingFrames.delete(request)

/** WebGL objects that have been made and not deleted. */
const resources: Record<string, number> = {}
const webgl = WebGL2RenderingContext.prototype
for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray', 'Program']) {
  const name = `${kind.toLowerCase()}s`
  const live = new WeakSet()
  const [create, remove] = [webgl[`create${kind}`], webgl[`delete${kind}`]]
  resources[name] = 0
  webgl[`create${kind}`] = function () {
    const handle = create.call(this)
    live.add(handle)
    resources[name]++
    return handle
  }
  webgl[`delete${kind}`] = function (handle) {
    if (live.delete(handle)) resources[name]--
    remove.call(this, handle)
  }
}

const progress = { updates: 0, renders: 0, frames: 0, seconds: 0 }
let context: WebGL2RenderingContext
// A viewer shows a frame by copying it from the shared context.
const { drawImage } = CanvasRenderingContext2D.prototype
CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
  context = source.getContext('webgl2')
  progress.frames++
  drawImage.call(this, source, ...rest)
}

const element = document.querySelector('#page')!
const root = createRoot(element)
let feed: Feed
let leaked: unknown[] | undefined

async function render(): Promise<void> {
  progress.renders++
  flushSync(() => root.render(feed.render()))
  // The scene has a React root of its own, which renders in a later task.
  await scheduler.postTask(() => {}, { priority: 'background' })
}

async function draw(): Promise<void> {
  const { frames } = progress
  do {
    const time = await new Promise(nextFrame)
    for (const [request, callback] of Array.from(waitingFrames))
      if (waitingFrames.delete(request)) callback(time)
    const failure = element.querySelector('[role=alert]')
    if (failure) throw new Error(failure.textContent)
  } while (progress.frames === frames || element.querySelector('[aria-busy=true]'))
}

function leak(): void {
  const node = document.createElement('i')
  node.addEventListener('click', () => {})
  leaked!.push(node, context.createBuffer(), new Float64Array(UPDATES_PER_FRAME * 5))
}

const soak = {
  resources,
  mount(name: keyof typeof FEEDS, leaks: boolean): Promise<void> {
    feed = FEEDS[name]()
    leaked = leaks ? [] : undefined
    return render().then(draw)
  },
  async feed(count: number) {
    const start = performance.now()
    for (const end = progress.updates + count; progress.updates < end;) {
      feed.update(++progress.updates)
      if (progress.updates % UPDATES_PER_RENDER === 0) await render()
      if (progress.updates % UPDATES_PER_FRAME > 0) continue
      if (leaked) leak()
      await draw()
    }
    if (context.getError()) throw new Error('There was a GL error.')
    progress.seconds += Math.round((performance.now() - start) / 1000)
    return progress
  },
}
Object.assign(window, { soak })
