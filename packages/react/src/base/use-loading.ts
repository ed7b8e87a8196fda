import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { SourceOptions } from '#core/model/model-source.ts'
import { useViewerHost } from './viewer-host.ts'

export type LoadingProps = Pick<SourceOptions, 'src' | 'onProgress'>
export type LoadingOptions = Pick<SourceOptions, 'renderer' | 'onProgress' | 'onError'>

/**
 * Binds the loading of a file: its progress and its errors go to the viewer, or errors to the nearest boundary.
 * @param useBound A hook that creates the object, with these options added to its props.
 * @param hasArrived Whether the object has its file.
 */
export function useLoading<Bound>(
  props: LoadingProps,
  useBound: (loading: LoadingOptions) => Bound,
  hasArrived?: (bound: Bound) => boolean,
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
  useLayoutEffect(() => () => host?.setError(loader, null), [host, loader, String(props.src)])
  // If the file did arrive, the error came from another prop, such as `hide`, which has just been applied anew.
  useLayoutEffect(() => void (hasArrived?.(bound) && host?.setError(loader, null)))
  if (failure) throw failure
  return bound
}
