import { useThree } from '@react-three/fiber'
import { FiberProvider, traverseFiber, useFiber } from 'its-fine'
import { type ReactElement, type Ref, useLayoutEffect, useState } from 'react'
import { BloomFrames } from '#core/effects/bloom/bloom-frames.ts'
import { type PassClass, createBloomPass } from '#core/effects/bloom/bloom-pass.ts'
import { Bloom as BloomObject, type BloomOptions } from '#core/effects/bloom/bloom.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useKitFrame } from '../base/use-kit-frame.ts'

export interface BloomProps extends BloomOptions, Pick<ObjectProps, 'visible' | 'name'> {
  ref?: Ref<BloomObject>
}

/** Just before and after priority 1, at which drei's `<Hud>` and most other code render the scene. */
const [BEGIN_PRIORITY, END_PRIORITY] = [0.999, 1.001]

/** Halos around shields, lines, scan bands and whatever is in `<Glow>`. Use one in a scene. */
export function Bloom({ ref, ...props }: BloomProps): ReactElement {
  const bloom = useKitObject(() => new BloomObject(), props, ref)
  const [inComposer, setInComposer] = useState(false)
  const [frames] = useState(() => new BloomFrames(bloom))
  // With a priority, fiber leaves the rendering to these callbacks.
  useKitFrame(
    ({ gl, scene, camera }) => inComposer || frames.begin(gl, scene, camera),
    inComposer ? 0 : BEGIN_PRIORITY,
  )
  useKitFrame(
    ({ gl, scene, camera }) => inComposer || frames.end(gl, scene, camera),
    inComposer ? 0 : END_PRIORITY,
  )
  useLayoutEffect(() => () => frames.stop(), [frames])
  return (
    <>
      <primitive object={bloom} {...pickObjectProps(props)} />
      <FiberProvider>
        <ComposerPass bloom={bloom} onAdopted={() => setInComposer(true)} />
      </FiberProvider>
    </>
  )
}

/** Inside an `<EffectComposer>`, the pass that the composer finds among its children. Elsewhere, nothing. */
function ComposerPass({
  bloom,
  onAdopted,
}: {
  bloom: BloomObject
  onAdopted: () => void
}): ReactElement | undefined {
  const scene = useThree((state) => state.scene)
  const camera = useThree((state) => state.camera)
  const Pass = usePassClass()
  const [pass] = useState(() => Pass && createBloomPass(Pass, bloom, { scene, camera }))
  useLayoutEffect(() => void (pass && Object.assign(pass, { view: { scene, camera }, onAdopted })))
  useLayoutEffect(() => () => pass?.dispose(), [pass])
  return pass && <primitive object={pass} />
}

/** A composer takes only instances of its own `Pass`. Its context leads to that class with no import of either package. */
function usePassClass(): PassClass | undefined {
  const copyPassOf = (props: { value?: { composer?: { copyPass?: object } } } | null): object | undefined =>
    props?.value?.composer?.copyPass
  const provider = traverseFiber(useFiber(), true, (fiber) => Boolean(copyPassOf(fiber.memoizedProps)))
  return provider && Object.getPrototypeOf(copyPassOf(provider.memoizedProps)!.constructor)
}
