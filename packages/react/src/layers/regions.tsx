import type { ReactElement, Ref } from 'react'
import { Regions as CoreRegions, type RegionsOptions } from '#core/layers/shapes/regions.ts'
import { type ShapeProps, useShapes } from './use-shapes.ts'

export interface RegionsProps<Row = unknown> extends Omit<RegionsOptions<Row>, 'geo'>, ShapeProps<Row> {
  ref?: Ref<CoreRegions<Row>>
}

/** GeoJSON outlines as slabs with glowing borders and a colour for each value. A `<Legend>` takes its ref as `field`. */
export function Regions<Row>({ ref, ...props }: RegionsProps<Row>): ReactElement {
  return (
    <primitive
      {...useShapes<Row, RegionsOptions<Row>, CoreRegions<Row>>(() => new CoreRegions(), props, ref)}
    />
  )
}
