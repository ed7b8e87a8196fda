import type { ReactElement, Ref } from 'react'
import {
  VideoMaterial as VideoMaterialObject,
  type VideoMaterialOptions,
} from '#core/effects/video/video-material.ts'
import { useKitObject } from '../base/use-kit-object.ts'

export interface VideoMaterialProps extends VideoMaterialOptions {
  /** Where it goes on its parent, such as `"material-1"`. @default 'material' */
  attach?: string
  ref?: Ref<VideoMaterialObject>
}

/** A video as the material of a mesh. By default it adds light, so that black is clear. */
export function VideoMaterial({ ref, attach = 'material', ...props }: VideoMaterialProps): ReactElement {
  const material = useKitObject(() => new VideoMaterialObject(), props, ref)
  return <primitive object={material} attach={attach} />
}
