import { expect, onTestFinished } from 'vitest'
import { devtools } from './browser.ts'

/** V8 boxes a fraction in 12 bytes wherever it has not optimised. Any object, array, closure or string is larger. */
const BOXED_NUMBER_BYTES = 12
/** What is allocated below these calls is three's, its controls' or fiber's own, whoever made the call. */
const HANDOVER = /^(WebGLRenderer\.)?(render|renderBufferDirect|advance|invalidate|update)$/
const FRAMES = 3

const kitFile = (url: string) => url.match(/\/packages\/(\w+\/src\/[^?]+)/)?.[1]

/**
 * Counts calls until the test ends, which also keeps V8's optimisers from hiding an allocation or merging two.
 * The result lists the kit's functions that have run since it was last asked.
 */
export async function watchCalls() {
  await devtools().send('Profiler.enable')
  await devtools().send('Profiler.startPreciseCoverage', { callCount: true })
  onTestFinished(async () => void (await devtools().send('Profiler.stopPreciseCoverage')))
  return async (): Promise<string[]> => {
    const { result } = await devtools().send('Profiler.takePreciseCoverage')
    return result.flatMap(({ url, functions }) =>
      functions
        .filter(({ ranges }) => kitFile(url) && ranges[0].count > 0)
        .map(({ functionName }) => `${kitFile(url)} ${functionName}`),
    )
  }
}

/** Leaves a trace among the samples, at which one frame ends and the next begins. */
function frameMark() {
  return [1, 2, 3].slice()
}

/**
 * The bytes that each of the kit's functions allocates in a frame, by itself or by what it calls. It is the
 * least of a few frames, since the engine allocates for them now and then.
 */
export async function allocationsPerFrame(frame: () => unknown) {
  await watchCalls()
  await devtools().send('HeapProfiler.startSampling', {
    samplingInterval: 1,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  for (let i = 0; i < FRAMES; i++) await (frameMark(), frame())
  const { profile } = await devtools().send('HeapProfiler.stopSampling')

  const blamed = new Map<number, string | undefined>()
  const visit = ({ id, callFrame: { url, functionName }, children }, caller?: string) => {
    const isOthers = HANDOVER.test(functionName) || /\/test\//.test(url)
    const own =
      functionName === frameMark.name ? functionName : kitFile(url) && `${kitFile(url)} ${functionName}`
    blamed.set(id, own || (isOthers ? undefined : caller))
    for (const child of children) visit(child, blamed.get(id))
  }
  visit(profile.head)
  const frames: Record<string, number>[] = []
  let isMarking = false
  for (const { nodeId, size } of profile.samples.sort((a, b) => a.ordinal - b.ordinal)) {
    const culprit = blamed.get(nodeId)
    const bytes = frames.at(-1)
    if (culprit === frameMark.name) isMarking ||= frames.push({}) > 0
    else isMarking = false
    if (culprit && bytes && !isMarking && size > BOXED_NUMBER_BYTES)
      bytes[culprit] = (bytes[culprit] ?? 0) + size
  }
  expect(frames).toHaveLength(FRAMES)
  const least = (name) => Math.min(...frames.map((bytes) => bytes[name] ?? 0))
  return Object.fromEntries(Object.keys(frames[0]).map((name) => [name, least(name)]))
}
