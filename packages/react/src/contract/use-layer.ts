import type { ThreeEvent } from '@react-three/fiber'
import { type Ref, useLayoutEffect, useRef } from 'react'
import type { Layer, LayerHit } from '#core/contract/layer.ts'
import type { LayerOptions } from '#core/contract/options.ts'
import { toId } from '#core/data/rows.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { isClick, isFirstHit } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { useGeo } from '../data/geo-context.ts'

/** What `useLayer` reads of a component's props. All of them go to the layer as its options too. */
export interface BoundProps extends ObjectProps, Pick<LayerOptions, 'selected'> {
  onHover?: (event: never) => void
  onClick?: (event: never) => void
  onSelect?: (id: string, row: never) => void
  getLabel?: unknown
  ref?: unknown
}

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

/** Fiber handlers that highlight the row under the pointer and show its tooltip. */
function useHover<Row>(layer: Layer<Row>, props: BoundProps): ObjectProps {
  const host = useViewerHost()
  const { onHover, onClick, onSelect, getLabel, onPointerMove, onPointerOut } = props
  const hasTooltip = host && (getLabel || !layer.isDecoration(props))
  const isHoverable = Boolean(onHover ?? onClick ?? onSelect ?? hasTooltip)
  const resting = useRef<LayerHit<Row | undefined> & { distance: number }>(undefined)
  const showTooltip = (): void => {
    const hit = resting.current
    host?.setTooltip(layer, hit && layer.tooltipOf(hit), hit?.distance)
  }
  const leave = (): void => {
    resting.current = undefined
    layer.hover(null)
    showTooltip()
  }

  // Rows and readings change under a resting pointer too.
  useLayoutEffect(showTooltip)
  useLayoutEffect(() => {
    if (!isHoverable) return
    const unsubscribe = layer.dataset.displayed.subscribe(() => resting.current && showTooltip())
    return () => {
      unsubscribe()
      leave()
    }
  }, [layer, host, isHoverable])

  if (!isHoverable) return {}
  return {
    onPointerMove(event) {
      if (typeof onPointerMove === 'function') onPointerMove(event)
      if (!isFirstHit(event)) return
      const hit = { ...event, ...layer.describeHit(event) }
      resting.current = hit
      layer.hover(hit.rowIndex < 0 ? null : hit.id)
      showTooltip()
      onHover?.(hit as never)
    },
    onPointerOut(event) {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      leave()
    },
  }
}

/** Fiber handlers that ask for a row to be selected. With neither `selected` nor `onSelect`, the layer selects it itself. */
function useClick<Row>(layer: Layer<Row>, props: BoundProps): object {
  const { onClick, onSelect, selected, onPointerMissed } = props
  const selectsItself = Boolean(onClick) && !onSelect && selected === undefined
  useLayoutEffect(() => (selectsItself ? () => layer.select(null) : undefined), [layer, selectsItself])

  if (!onClick && !onSelect) return {}
  return {
    onClick(event: ThreeEvent<MouseEvent>) {
      if (!isClick(event)) return
      const hit = layer.describeHit(event)
      // Between two rows that share the selected id, no prop would change.
      if (selectsItself || hit.id === toId(selected)) layer.select(hit.rowIndex < 0 ? null : hit.id)
      onClick?.({ ...event, ...hit } as never)
      if (hit.rowIndex >= 0) onSelect?.(hit.id, hit.row as never)
    },
    onPointerMissed(event: MouseEvent) {
      if (typeof onPointerMissed === 'function') onPointerMissed(event)
      if (selectsItself) layer.select(null)
    },
  }
}
