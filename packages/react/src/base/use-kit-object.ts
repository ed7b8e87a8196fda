import { useThree } from '@react-three/fiber'
import {
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react'
import type { Object3D } from 'three'
import { KitObject } from '#core/base/kit-object.ts'
import { roleOf } from '#core/base/roles.ts'
import { colorsOf } from './canvas-colors.ts'
import { resolveColors } from './color-options.ts'
import { useSceneClock } from './scene-clock.tsx'
import { useApplyProps } from './use-apply-props.ts'
import { refsChanged, useViewerHost } from './viewer-host.ts'
import { useKitFrame } from './use-kit-frame.ts'

type Lifecycle<Options> = Pick<KitObject<Options>, 'requestFrame' | 'setOptions' | 'update' | 'dispose'> & {
  /** True if its animation only repeats itself, so that a still picture says as much. */
  readonly isEndless?: boolean
}

/** The moment that endless animation shows under reduced motion: well into a run of any usual length. Seconds. */
const RESTING_TIME = 1.37

const moves = (object: object): boolean => 'userData' in object && roleOf(object as Object3D).moves === true

/** Creates a core object, keeps its options in step, ticks it on the scene's clock and disposes of it. */
export function useKitObject<Options, Instance extends Lifecycle<Options>>(
  create: () => Instance,
  options: Options,
  ref?: Ref<Instance>,
): Instance {
  const [object] = useState(create)
  const [tick] = useState({ stopped: false })
  const clock = useSceneClock()
  const host = useViewerHost()
  const invalidate = useThree((state) => state.invalidate)
  const canvas = useThree((state) => state.gl.getContext().canvas)
  // In a viewer, the canvas on the page is not the one that has the context.
  const colors = useThree((state) => colorsOf(state.gl.domElement))
  useSyncExternalStore(colors.subscribe, colors.version)

  useLayoutEffect(() => {
    const redraw = (): void => invalidate()
    // On a still clock the next frame would be this one again, so an animation's request is dropped.
    object.requestFrame = () =>
      void (tick.stopped || (host && moves(object) ? host.requestMotion() : invalidate()))
    if (host && object instanceof KitObject) {
      object.requestMotion = () => void (tick.stopped || host.requestMotion())
      object.requestColors = (box) => void (tick.stopped || host.requestColors(object, box))
    }
    canvas.addEventListener('webglcontextrestored', redraw)
    const unsubscribe = clock.changed.subscribe(redraw)
    redraw()
    return () => {
      unsubscribe()
      canvas.removeEventListener('webglcontextrestored', redraw)
    }
  }, [object, tick, clock, host, invalidate, canvas])

  useApplyProps(() => object.setOptions(resolveColors(options, colors)))
  useLayoutEffect(() => () => object.dispose(), [object])
  useImperativeHandle(ref, () => object, [object])
  useEffect(() => {
    refsChanged.emit()
    return () => refsChanged.emit()
  }, [object])

  useKitFrame(() => {
    const rests = Boolean(object.isEndless && !clock.held && host?.reducesMotion)
    tick.stopped = rests || clock.still
    object.update(rests ? RESTING_TIME : clock.now(), tick.stopped, rests || clock.held)
    tick.stopped = false
  })
  return object
}
