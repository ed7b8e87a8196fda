import { render } from '@testing-library/react'
import { useState } from 'react'
import { HeatmapModel, HeatmapWidget } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { takeConsole } from '../../support/guards.ts'
import { RED, allOver, glbUrl, mountModel, pumps } from '../../support/models.tsx'
import { Picture, colorDistance } from '../../support/picture.ts'
import { mountViewer, settled } from '../../support/viewer.tsx'

const SRC = '/private/plant.glb'
const file = await glbUrl(pumps())
const granting = () => vi.fn((_, init) => fetch(file, init))
const red = (picture) => picture.count((color) => colorDistance(color, RED) < 3)

test('an inline fetcher loads once, also in StrictMode', async () => {
  const fetcher = granting()
  const { colors, change } = await mountModel({ src: SRC, fetcher }, { strict: true })
  for (let i = 0; i < 3; i++) await change({ fetcher: (...request) => fetcher(...request) })
  expect(colors()).toEqual([RED, RED, RED, RED])
  expect(fetcher).toHaveBeenCalledTimes(1)
})

test('only components with the same fetcher share a download', async () => {
  const [first, second] = [granting(), granting()]
  for (const fetcher of [first, first, second]) await mountModel({ src: SRC, fetcher })
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 1])
})

test('a widget takes it', async () => {
  const { container } = render(
    <HeatmapWidget src={SRC} fetcher={granting()} {...allOver()} style={{ width: 160, height: 100 }} />,
  )
  await settled()
  expect(red(new Picture(container.querySelector('canvas')))).toBeGreaterThan(500)
})

test('a refusal clears when the token comes, and an inline fetcher does not loop on it', async () => {
  let requests = 0
  function Plant({ token }) {
    const [, setProgress] = useState()
    const fetcher = async () => (requests++, token ? fetch(file) : new Response('', { status: 401 }))
    return <HeatmapModel src={SRC} fetcher={fetcher} onProgress={setProgress} {...allOver()} />
  }
  const viewer = await mountViewer(<Plant />)
  await expect.poll(() => viewer.parent.querySelector('[role=alert]')).not.toBeNull()
  await new Promise((passed) => setTimeout(passed, 300))
  expect(requests).toBeLessThanOrEqual(3)
  viewer.rerender(<Plant token="good" />)
  await expect.poll(() => red(viewer.picture())).toBeGreaterThan(500)
  expect(viewer.parent.querySelector('[role=alert]')).toBeNull()
  expect(takeConsole()).toEqual([expect.stringContaining('401')])
})
