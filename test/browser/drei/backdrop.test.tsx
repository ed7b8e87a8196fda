import { ContactShadows } from '@react-three/drei'
import { AmbientBackground } from 'twinglow'
import { expect, test } from 'vitest'
import { Block } from '../../support/viewer.tsx'
import { HOSTS } from './hosts.tsx'

test('a background casts no contact shadow', async () => {
  const show = (shadows) => (
    <>
      <Block position-y={2} />
      <AmbientBackground background="white" intensity={3} />
      {shadows}
    </>
  )
  const scene = await HOSTS.Canvas(show(null))
  const plain = scene.picture()
  await scene.rerender(show(<ContactShadows position-y={-2} resolution={32} />))
  const picture = scene.picture()
  expect(picture.at(120, 126)[0]).toBeLessThan(plain.at(120, 126)[0] - 50)
  expect(picture.at(40, 126)).toEqual(plain.at(40, 126))
})
