import type { ReactElement, Ref } from 'react'
import {
  AmbientBackground as AmbientBackgroundObject,
  type AmbientBackgroundOptions,
} from '#core/effects/backdrop/ambient-background.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'

export interface AmbientBackgroundProps extends AmbientBackgroundOptions, ObjectProps {
  ref?: Ref<AmbientBackgroundObject>
}

/** Slow veils of light and rising motes behind the scene. It needs no file. */
export function AmbientBackground({ ref, ...props }: AmbientBackgroundProps): ReactElement {
  const object = useKitObject(() => new AmbientBackgroundObject(), props, ref)
  return <primitive object={object} {...pickObjectProps(props)} />
}
