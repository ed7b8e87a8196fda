import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { SourceOptions } from '#core/model/model-source.ts'
import type { AnyModel } from '#core/model/model.ts'
import { useViewerHost } from '../base/viewer-host.ts'

/**
 * Binds the loading of a model: its progress and its errors go to the viewer, or errors to the nearest boundary.
 * @param useBound A hook that creates the model, with these options added to its props.
 */
export function useModel<Bound extends { object: AnyModel }>(
  props: Pick<SourceOptions, 'src' | 'onProgress'>,
  useBound: (loading: Pick<SourceOptions, 'renderer' | 'onProgress' | 'onError'>) => Bound,
): Bound {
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
  const bound = useBound({ renderer, onProgress, onError })
  const model = bound.object
  useLayoutEffect(() => host?.addModel(model), [host, model])
  useLayoutEffect(() => () => host?.setError(loader, null), [host, loader, String(props.src)])
  // If the file did arrive, the error came from another prop, such as `hide`, which has just been applied anew.
  useLayoutEffect(() => void (model.assembly.content.source.model && host?.setError(loader, null)))
  if (failure) throw failure
  return bound
}
