import { Group } from 'three'
import { expect, test } from 'vitest'
import { HeatmapModel } from '#core/heat/heatmap-model.ts'
import { Parts } from '#core/layers/parts/parts.ts'
import { block } from '../../../../test/support/floor-plan.ts'
import { readDestination } from './destination.ts'
import { unknownNameError } from './locate.ts'

test('the error for a row that is not drawn says why', () => {
  const [model, parts] = [new HeatmapModel(), new Parts()]
  const data = [
    { id: 'probe', part: 'Pmup', value: 1 },
    { id: 'lost', position: ['', ''], value: 2 },
    { id: 'fine', part: 'Pump', value: 3 },
  ]
  model.setOptions({ object: new Group().add(block('Pump', [0, 0, 0], [1, 1, 1])), data, onDataIssue() {} })
  model.update(0)
  parts.setOptions({ model, data: [{ id: 'Pumb' }], onDataIssue() {} })
  const catalog = { scene: new Group().add(model), layers: [model, parts], models: [model] }
  const errorFor = (id) => unknownNameError({ key: 'id', names: [id] }, catalog).message
  expect(errorFor('probe')).toContain(
    '"probe" is not drawn, because the model has no part "Pmup" (nearest: "Pump"',
  )
  expect(errorFor('Pumb')).toContain('the model has no part "Pumb" (nearest: "Pump"')
  expect(errorFor('lost')).toContain('"lost" is not drawn, because it has no usable position')
  expect(errorFor('fien')).toContain('must be the id of a row in the scene, but is "fien" (nearest: "fine")')
})

test.each(['Level 2', { name: 'Level 2' }, [1]])(
  'the error for the destination %o lists every form',
  (destination) => {
    expect(() => readDestination('flyTo', destination)).toThrow(
      /{ part }, { id }, { lngLat }, { position, target }.*x, y, z/,
    )
  },
)
