import type { ThreeEvent } from '@react-three/fiber'
import { type Ref, useLayoutEffect, useRef } from 'react'
import type { HeatField } from '#core/heat/heat-field.ts'
import type { HeatHit, HeatObject } from '#core/heat/heat-object.ts'
import type { HeatOptions } from '#core/heat/options.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { isClick, isFirstHit } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { type Tooltip, useViewerHost } from '../base/viewer-host.ts'
import { useGeo } from '../data/geo-context.ts'

/** Fiber's event, with what the field says about the place. */
export type HeatEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & HeatHit<Row>

export interface HeatEventProps<Row> {
  /** The pointer moved over the heat. Use `onPointerOut` to hear that it left. */
  onHover?: (event: HeatEvent<Row>) => void
  /** A click, but not the end of a drag. */
  onClick?: (event: HeatEvent<Row, MouseEvent>) => void
}

/** Binds a heat object. Spread the second result on its `<primitive>`. */
export function useHeatObject<
  Row,
  Options extends HeatOptions<Row>,
  Instance extends HeatObject<Row, Options>,
>(
  create: () => Instance,
  props: Options & ObjectProps & HeatEventProps<Row>,
  ref?: Ref<Instance>,
): [object: Instance, primitiveProps: ObjectProps] {
  const object = useKitObject<Options, Instance>(create, { ...props, geo: useGeo() }, ref)
  const host = useViewerHost()
  const hovered = useRef<(HeatHit<Row> & { nearestId: string }) | null>(null)

  useLayoutEffect(() => {
    if (!host) return
    const withdraw = host.addField(object.field as HeatField)
    // Readings change under a resting pointer too.
    const unsubscribe = object.field.displayed.subscribe(() => {
      if (hovered.current) host.setTooltip(object, toTooltip(object.field, hovered.current))
    })
    const { index } = object.field
    const showProgress = (): void => host.setLoading(index, index.progress)
    const stopProgress = index.progressed.subscribe(showProgress)
    showProgress()
    return () => {
      stopProgress()
      host.setLoading(index, null)
      unsubscribe()
      withdraw()
      host.setTooltip(object, null)
    }
  }, [host, object])

  const { onHover, onClick, onSelect, onPointerMove, onPointerOut } = props
  const handlers: ObjectProps & { onClick?: (event: ThreeEvent<MouseEvent>) => void } = {}
  if (host || onHover) {
    handlers.onPointerMove = (event) => {
      if (typeof onPointerMove === 'function') onPointerMove(event)
      if (!isFirstHit(event)) return
      const hit = object.describeHit(event)
      hovered.current = { ...hit, nearestId: object.field.samples.idAt(hit.nearestIndex) }
      host?.setTooltip(object, toTooltip(object.field, hovered.current))
      onHover?.({ ...event, ...hit })
    }
    handlers.onPointerOut = (event) => {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      hovered.current = null
      host?.setTooltip(object, null)
    }
  }
  if (onClick || onSelect) {
    handlers.onClick = (event) => {
      if (!isClick(event)) return
      const hit = object.describeHit(event)
      onClick?.({ ...event, ...hit })
      if (hit.nearestIndex >= 0) onSelect?.(object.field.samples.idAt(hit.nearestIndex), hit.nearest!)
    }
  }
  return [object, { ...pickObjectProps(props), ...handlers }]
}

function toTooltip<Row>(field: HeatField<Row>, hit: HeatHit<Row> & { nearestId: string }): Tooltip {
  const { point, normal, part, nearestId } = hit
  // The rows may have been reordered since the pointer came to rest.
  const isInPlace = hit.nearestIndex < 0 || field.samples.idAt(hit.nearestIndex) === nearestId
  const nearestIndex = isInPlace ? hit.nearestIndex : field.indexOf(nearestId)
  const { value, coverage } = field.sample(point, normal)
  const reading = field.shownValues[nearestIndex]
  const namesSensor = reading !== undefined && field.settings.interpolation !== 'density'
  return {
    title: part,
    value: coverage > 0 ? value : null,
    unit: field.unit,
    color: coverage > 0 ? field.colorScale.cssAt(value) : undefined,
    sensor: namesSensor
      ? { id: field.samples.idAt(nearestIndex), value: Number.isNaN(reading) ? null : reading }
      : undefined,
  }
}
