import { expect, test, vi } from 'vitest'
import { HeatField } from './heat-field.ts'

// In a file of its own, because the code for walls loads only once.
test('a field that renders often asks for the walls code once', async () => {
  const field = new HeatField()
  for (let render = 0; render < 50; render++)
    field.setOptions({ data: [{ position: [0, 0], value: 1 }], walls: true })
  const revise = vi.spyOn(field.index, 'revise')
  await expect.poll(() => field.valueAt([0, 0]), { timeout: 30_000 }).toBe(1)
  expect(revise).toHaveBeenCalledTimes(1)
  field.dispose()
})
