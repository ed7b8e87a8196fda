import type { ReactElement, Ref } from 'react'
import { Buildings as CoreBuildings, type BuildingsOptions } from '#core/layers/shapes/buildings.ts'
import { type ShapeProps, useShapes } from './use-shapes.ts'

export interface BuildingsProps<Row = unknown> extends Omit<BuildingsOptions<Row>, 'geo'>, ShapeProps<Row> {
  ref?: Ref<CoreBuildings<Row>>
}

/** GeoJSON footprints as buildings with a height gradient, edges and lit windows, in two draws. */
export function Buildings<Row>({ ref, ...props }: BuildingsProps<Row>): ReactElement {
  return (
    <primitive
      {...useShapes<Row, BuildingsOptions<Row>, CoreBuildings<Row>>(() => new CoreBuildings(), props, ref)}
    />
  )
}
