import type { ThreeEvent } from '@react-three/fiber'
import { type Ref, useLayoutEffect } from 'react'
import type { Layer } from '#core/contract/layer.ts'
import { toId } from '#core/data/rows.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { isClick } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { useGeo } from '../data/geo-context.ts'
import { Contenders } from './contenders.ts'
import type { BoundProps } from './layer-props.ts'
import { useHover } from './use-hover.ts'

const selectables = /* @__PURE__ */ new Contenders()

/**
 * Binds a layer to React: its options, clock and disposal, pointer events, selection, and a viewer's legend, tooltip and
 * states. Spread the result on a `<primitive>`.
 */
export function useLayer<Row, Instance extends Layer<Row>>(
  create: () => Instance & Layer<Row>,
  props: BoundProps,
): ObjectProps & { object: Instance } {
  const { ref, ...options } = props
  const layer = useKitObject<never, Instance>(
    create,
    { ...options, geo: useGeo() } as never,
    ref as Ref<Instance>,
  )
  const host = useViewerHost()
  useLayoutEffect(() => host?.addLayer(layer as Layer), [host, layer])
  return { object: layer, ...pickObjectProps(props), ...useHover(layer, props), ...useClick(layer, props) }
}

/** Fiber handlers that ask for a row to be selected. With neither `selected` nor `onSelect`, the layer selects it itself. */
function useClick<Row>(layer: Layer<Row>, props: BoundProps): object {
  const { onClick, onSelect, selected, onPointerMissed } = props
  const selectsItself = Boolean(onClick) && !onSelect && selected === undefined
  useLayoutEffect(() => (selectsItself ? () => layer.select(null) : undefined), [layer, selectsItself])
  selectables.useEntry(layer, selectsItself || Boolean(onSelect))

  if (!onClick && !onSelect) return {}
  return {
    onClick(event: ThreeEvent<MouseEvent>) {
      if (!isClick(event)) return
      const hit = layer.describeHit(event)
      const isMeant = hit.rowIndex >= 0 && !selectables.isCovered(event)
      if (selectsItself) layer.select(isMeant ? hit.id : null)
      // Between two rows that share the selected id, no prop would change.
      else if (isMeant && hit.id === toId(selected)) layer.select(hit.id)
      onClick?.({ ...event, ...hit } as never)
      if (isMeant) onSelect?.(hit.id, hit.row as never)
    },
    onPointerMissed(event: MouseEvent) {
      if (typeof onPointerMissed === 'function') onPointerMissed(event)
      if (selectsItself) layer.select(null)
    },
  }
}
