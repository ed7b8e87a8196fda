import { useFrame, useThree } from '@react-three/fiber'
import { type ReactElement, type Ref, useLayoutEffect, useState } from 'react'
import { BloomEffect } from '#core/effects/bloom/bloom-effect.ts'
import { Bloom as BloomObject, type BloomOptions } from '#core/effects/bloom/bloom.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'

export interface BloomProps extends BloomOptions, Pick<ObjectProps, 'visible' | 'name'> {
  ref?: Ref<BloomObject>
}

/** Halos around shields, lines, scan bands and whatever is in `<Glow>`. Use one in a scene. */
export function Bloom({ ref, ...props }: BloomProps): ReactElement {
  const bloom = useKitObject(() => new BloomObject(), props, ref)
  const scene = useThree((state) => state.scene)
  const camera = useThree((state) => state.camera)
  const [inComposer, setInComposer] = useState(false)
  // A composer finds the effect among its children, so its package need not be imported to ask.
  const [effect] = useState(() => new BloomEffect(bloom, scene, camera))
  useLayoutEffect(() => {
    Object.assign(effect, { scene, camera, onAdopted: () => setInComposer(true) })
  }, [effect, scene, camera])

  // With a priority, fiber leaves the rendering to this callback.
  useFrame(({ gl }) => inComposer || bloom.render(gl, scene, camera), inComposer ? 0 : 1)
  return (
    <>
      <primitive object={bloom} {...pickObjectProps(props)} />
      <primitive object={effect} />
    </>
  )
}
