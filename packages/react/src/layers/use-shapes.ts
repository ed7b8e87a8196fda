import type { ThreeEvent } from '@react-three/fiber'
import { type Ref, useLayoutEffect } from 'react'
import type { ExtrudedShapes, ShapeHit, ShapeOptions } from '#core/layers/shapes/extruded-shapes.ts'
import { propertyOf } from '#core/data/rows.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useRowEvents } from '../contract/use-layer.ts'
import { type Tooltip, useViewerHost } from '../base/viewer-host.ts'
import { useGeo } from '../data/geo-context.ts'

/** Fiber's event, with the building or region that it is about. */
export type ShapeEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & ShapeHit<Row>

export interface ShapeProps<Row> extends ObjectProps {
  /** The title of a `<Viewer>`'s tooltip, above the row's value. @default the row's `name` */
  getLabel?: (row: Row, index: number) => string | undefined
  /** The pointer moved over a row, which is highlighted. Use `onPointerOut` to hear that it left. */
  onHover?: (event: ShapeEvent<Row>) => void
  /** A click, but not the end of a drag. The row stays highlighted until the next click. */
  onClick?: (event: ShapeEvent<Row, MouseEvent>) => void
}

/** The props of the `<primitive>` that shows buildings or regions. */
export function useShapes<
  Row,
  Options extends ShapeOptions<Row>,
  Shapes extends ExtrudedShapes<Row, Options>,
>(create: () => Shapes, props: Options & ShapeProps<Row>, ref: Ref<Shapes> | undefined): { object: Shapes } {
  const shapes = useKitObject<Options, Shapes>(create, { ...props, geo: useGeo() }, ref)
  const host = useViewerHost()
  const isLoading = props.data === undefined
  useLayoutEffect(() => {
    if (!isLoading) return
    host?.setLoading(shapes, NaN)
    return () => host?.setLoading(shapes, null)
  }, [host, shapes, isLoading])

  const describe = ({ row, rowIndex, value }: ShapeHit<Row>): Tooltip => ({
    title: props.getLabel ? props.getLabel(row, rowIndex) : propertyOf(row, 'name')?.toString(),
    value,
    unit: props.unit,
    color: value == null || props.getColor ? undefined : shapes.field.colorScale.cssAt(value),
  })
  const events = useRowEvents<ShapeHit<Row>>(shapes, props, host ? describe : undefined)
  return { object: shapes, ...pickObjectProps(props), ...events }
}
