import { cleanup, configure } from '@testing-library/react'
import { afterEach, beforeEach, expect } from 'vitest'
import { translatePositions } from './browser.ts'
import { holdToLeastGpu } from './least-gpu.ts'
import { holdLookTimer } from './look-timer.ts'

configure({ asyncUtilTimeout: 30_000 })

// Fiber's own use of a deprecated class, React's note on updates that come from a real frame loop, and three's on Firefox.
const NOT_OURS =
  /THREE\.Clock|not wrapped in act|not configured to support act|Context (Lost|Restored)|WEBGL_multi_draw/

const contexts = new Set<WebGL2RenderingContext>()
let output: string[] = []

for (const level of ['log', 'info', 'warn', 'error'] as const) {
  console[level] = (...parts) => {
    const line = parts.map(String).join(' ')
    if (!NOT_OURS.test(line)) output.push(line)
  }
}

translatePositions()
holdLookTimer()
holdToLeastGpu((message) => output.push(message))

const getContext = HTMLCanvasElement.prototype.getContext
HTMLCanvasElement.prototype.getContext = function (type, options) {
  const context = getContext.call(this, type, options)
  if (type === 'webgl2' && context) contexts.add(context)
  return context
}

/** The console output so far, which then no longer fails the test. To print from a test, use `console.debug`. */
export function takeConsole(): string[] {
  return output.splice(0)
}

/** The WebGL contexts that the page has made and not lost. */
export function liveContexts(): WebGL2RenderingContext[] {
  return [...contexts].filter((context) => !context.isContextLost())
}

beforeEach(() => {
  output = []
  performance.setResourceTimingBufferSize(10_000)
  performance.clearResourceTimings()
})

afterEach(() => {
  const glErrors = liveContexts().map((context) => context.getError())
  cleanup()
  const requests = performance.getEntriesByType('resource').map(({ name }) => new URL(name))
  const foreign = requests.filter(
    ({ protocol, origin }) => protocol.startsWith('http') && origin !== location.origin,
  )
  expect(foreign, 'requests to another origin').toEqual([])
  expect(takeConsole(), 'console output').toEqual([])
  expect(glErrors.filter(Boolean), 'GL errors').toEqual([])
})
