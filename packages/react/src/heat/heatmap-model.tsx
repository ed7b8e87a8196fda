import { useThree } from '@react-three/fiber'
import { type ReactElement, type ReactNode, type Ref, useLayoutEffect, useState } from 'react'
import { HeatmapModel as CoreModel, type HeatmapModelOptions } from '#core/heat/heatmap-model.ts'
import type { HeatHit } from '#core/heat/heat-object.ts'
import type { LayerEventProps } from '../contract/layer-props.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { FieldProvider } from './field-context.tsx'
import { useHeatObject } from './use-heat-object.ts'

export interface HeatmapModelProps<Row = unknown, RefRow = Row>
  extends Omit<HeatmapModelOptions<Row>, 'geo' | 'renderer' | 'onError'>, LayerEventProps<HeatHit<Row>> {
  ref?: Ref<CoreModel<RefRow>>
  /** With `src` or `object`, unpainted views. With neither, what is painted. */
  children?: ReactNode
}

/** Paints live readings on a model. It does not suspend; a load error goes to the viewer or the nearest error boundary. */
export function HeatmapModel<Row, RefRow = Row>({
  children,
  ...props
}: HeatmapModelProps<Row, RefRow>): ReactElement {
  const host = useViewerHost()
  const renderer = useThree((state) => state.gl)
  const [loader] = useState({})
  const [failure, setFailure] = useState<Error>()
  const onProgress = (share: number | null): void => {
    // Bytes have come after all, as when another fetcher succeeds where the first failed.
    if (share === 1) host?.setError(loader, null)
    host?.setLoading(loader, share)
    props.onProgress?.(share)
  }
  const onError = (error: Error): void => (host ? host.setError(loader, error) : setFailure(error))
  const options = { ...props, renderer, onProgress, onError }
  const bound = useHeatObject(() => new CoreModel<Row>(), options)
  useLayoutEffect(() => () => host?.setError(loader, null), [host, loader, String(props.src)])
  // If the file did arrive, the error came from another prop, such as `hide`, which has just been applied anew.
  useLayoutEffect(() => void (bound.object.model && host?.setError(loader, null)))
  if (failure) throw failure
  return (
    <primitive {...bound}>
      <FieldProvider of={bound.object}>{children}</FieldProvider>
    </primitive>
  )
}
