import { useLayoutEffect } from 'react'
import type { AnyModel } from '#core/model/model.ts'
import { type LoadingOptions, type LoadingProps, useLoading } from '../base/use-loading.ts'
import { useViewerHost } from '../base/viewer-host.ts'

/** As `useLoading`, and the viewer gets to know the model's parts. */
export function useModel<Bound extends { object: AnyModel }>(
  props: LoadingProps,
  useBound: (loading: LoadingOptions) => Bound,
): Bound {
  const host = useViewerHost()
  const bound = useLoading(props, useBound, ({ object }) => Boolean(object.assembly.content.source.model))
  const model = bound.object
  useLayoutEffect(() => host?.addModel(model), [host, model])
  return bound
}
