import { OrbitControls } from '@react-three/drei'
import { englishMessages } from 'twinglow'
import { expect, test } from 'vitest'
import { Block, mountViewer } from '../../support/viewer.tsx'

test('screen readers are told of the keys only while the viewer’s own controls answer them', async () => {
  const scene = (controls) => (
    <>
      <Block />
      {controls}
    </>
  )
  const viewer = await mountViewer(scene(null))
  const namesKeys = () => viewer.parent.textContent.includes(englishMessages.keys)
  expect(namesKeys()).toBe(true)
  viewer.rerender(scene(<OrbitControls makeDefault />))
  await expect.poll(namesKeys).toBe(false)
  viewer.rerender(scene(null))
  await expect.poll(namesKeys).toBe(true)
})
