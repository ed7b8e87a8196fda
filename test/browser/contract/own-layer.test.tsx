import { Bloom } from 'twinglow'
import { expect, test } from 'vitest'
import guide from '../../../docs/own-layers.md?raw'
import { Pillars } from '../../../stories/snippets/use-layer.tsx'
import example from '../../../stories/snippets/use-layer.tsx?raw'
import { lightAt } from '../../support/effects.tsx'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'

// The layer contract's test covers its legend, tooltip, selection and framing.
test('the guide shows the very example, which is under 80 lines and imports only public names', () => {
  expect(guide).toContain(example)
  expect(example.split('\n').length).toBeLessThan(80)
  const imported = [...example.matchAll(/from '(.*)'/g)].map(([, name]) => name)
  expect(imported).toEqual(['react', 'three', 'twinglow', 'twinglow/core'])
})

test('the layer in the guide has a halo under bloom, and none without', async () => {
  const pillar = <Pillars data={[{ position: [0, 0], value: 1 }]} colors={['red']} />
  const scene = await mountScene(pillar, fromAbove(8))
  expect(lightAt(scene, [0.8, 0, 0])[0]).toBe(0)
  await scene.rerender(
    <>
      {pillar}
      <Bloom />
    </>,
  )
  expect(lightAt(scene, [0.8, 0, 0])[0]).toBeGreaterThan(10)
})

test('a viewer frames its pillars, and not the place where a skipped row is hidden', async () => {
  const data = [{ position: [500, 0] }, { position: null }, { position: [504, 0] }]
  const viewer = await mountViewer(<Pillars data={data} onDataIssue={() => {}} />)
  expect(Math.abs(viewer.state.controls.target.x - 502)).toBeLessThan(1)
})
