import type { ThreeEvent } from '@react-three/fiber'
import type { ReactElement, Ref } from 'react'
import { FlyLine as FlyLineObject, type LineHit } from '#core/layers/lines/fly-line.ts'
import type { FlyLineOptions } from '#core/layers/lines/options.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useRowEvents } from '../contract/use-layer.ts'
import { useGeo } from '../data/geo-context.ts'

/** Fiber's event, with the line that it is about. */
export type LineEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & LineHit<Row>

export interface FlyLineProps<Row = unknown> extends Omit<FlyLineOptions<Row>, 'geo'>, ObjectProps {
  /** The text of a `<Viewer>`'s tooltip for the line under the pointer. @default no tooltip */
  getLabel?: (row: Row, index: number) => string | undefined
  /** The pointer moved over a line, which is highlighted. Use `onPointerOut` to hear that it left. */
  onHover?: (event: LineEvent<Row>) => void
  /** A click, but not the end of a drag. The line stays highlighted until the next click. */
  onClick?: (event: LineEvent<Row, MouseEvent>) => void
  ref?: Ref<FlyLineObject<Row>>
}

/** Light that runs along an arc or a route, or along one for each row of `data`. */
export function FlyLine<Row>({ ref, ...props }: FlyLineProps<Row>): ReactElement {
  const lines = useKitObject(() => new FlyLineObject<Row>(), { ...props, geo: useGeo() }, ref)
  const { getLabel } = props
  const events = useRowEvents<LineHit<Row>>(
    lines,
    props,
    getLabel && (({ row, rowIndex }) => ({ title: getLabel(row, rowIndex) })),
  )
  return <primitive object={lines} {...pickObjectProps(props)} {...events} />
}
