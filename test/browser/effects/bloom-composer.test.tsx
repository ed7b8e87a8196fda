import { EffectComposer, HueSaturation } from '@react-three/postprocessing'
import { createRef } from 'react'
import { EffectComposer as PlainComposer, EffectPass, RenderPass } from 'postprocessing'
import { HalfFloatType } from 'three'
import { Bloom, Glow } from 'twinglow'
import { BloomEffect } from 'twinglow/postprocessing'
import { expect, onTestFinished, test } from 'vitest'
import { Picture } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { Block } from '../../support/viewer.tsx'

const BESIDE_THE_BLOCK = [76, 64]
const mountGlow = (bloom, options = {}) =>
  mountScene(
    <>
      <color attach="background" args={['black']} />
      <Glow>
        <Block size={[2, 2, 2]} />
      </Glow>
      {bloom}
    </>,
    { ...fromAbove(16), ...options },
  )

test('an effect after <Bloom> in a composer works on its halo', async () => {
  const scene = await mountGlow(
    <EffectComposer>
      <Bloom />
      <HueSaturation saturation={-1} />
    </EffectComposer>,
    { strict: true },
  )
  await scene.until(() => scene.picture().at(...BESIDE_THE_BLOCK)[1] > 10)
  const [red, green, blue] = scene.picture().at(...BESIDE_THE_BLOCK)
  expect([green, blue]).toEqual([red, red])
})

test('BloomEffect gives a plain composer the same halo', async () => {
  const bloom = createRef()
  const scene = await mountGlow(<Bloom ref={bloom} />, { flat: true })
  const [expected] = scene.picture().at(...BESIDE_THE_BLOCK)
  const { gl, scene: root, camera } = scene.state
  const composer = new PlainComposer(gl, { frameBufferType: HalfFloatType })
  onTestFinished(() => composer.dispose())
  composer.addPass(new RenderPass(root, camera))
  composer.addPass(new EffectPass(camera, new BloomEffect(bloom.current, root, camera)))
  composer.render()
  expect(expected).toBeGreaterThan(20)
  expect(Math.abs(new Picture(gl.domElement).at(...BESIDE_THE_BLOCK)[0] - expected)).toBeLessThanOrEqual(3)
})
