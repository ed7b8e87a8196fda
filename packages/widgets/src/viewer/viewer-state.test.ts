import { expect, test, vi } from 'vitest'
import { Labels } from '#core/layers/labels/labels.ts'
import { ViewerState } from './viewer-state.ts'

test('a flight goes on waiting for rows while StrictMode takes their layer down and puts it up again', async () => {
  const [state, layer, fly] = [new ViewerState(), new Labels(), vi.fn()]
  const withdraw = state.addLayer(Object.assign(layer, { isDecoration: () => false }))
  state.set({ stage: {}, drawn: true })
  void state.whenLoaded(() => state.status !== 'loading').then(fly)
  withdraw()
  const withdrawAgain = state.addLayer(layer)
  await new Promise((done) => setTimeout(done))
  expect(fly).not.toHaveBeenCalled()
  withdrawAgain()
  await expect.poll(() => fly).toHaveBeenCalledOnce()
})
