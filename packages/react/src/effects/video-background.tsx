import type { ReactElement, Ref } from 'react'
import type { VideoOptions } from '#core/effects/video/options.ts'
import { VideoBackground as VideoBackgroundObject } from '#core/effects/video/video-background.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'

export interface VideoBackgroundProps extends VideoOptions, ObjectProps {
  ref?: Ref<VideoBackgroundObject>
}

/** A video behind the scene, in its true colours. */
export function VideoBackground({ ref, ...props }: VideoBackgroundProps): ReactElement {
  const object = useKitObject(() => new VideoBackgroundObject(), props, ref)
  return <primitive object={object} {...pickObjectProps(props)} />
}
