import type { ReactElement, ReactNode, Ref } from 'react'
import type { TerrainOptions } from '#core/heat/terrain/options.ts'
import { TerrainHeatmap as CoreTerrain } from '#core/heat/terrain/terrain-heatmap.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { FieldProvider } from './field-context.tsx'
import { type HeatEventProps, useHeatObject } from './use-heat-object.ts'

export interface TerrainHeatmapProps<Row = unknown>
  extends Omit<TerrainOptions<Row>, 'geo'>, ObjectProps, HeatEventProps<Row> {
  ref?: Ref<CoreTerrain<Row>>
  children?: ReactNode
}

/** A landscape over the x–z plane whose height and colour show the value. */
export function TerrainHeatmap<Row>({ ref, children, ...props }: TerrainHeatmapProps<Row>): ReactElement {
  const [terrain, objectProps] = useHeatObject<Row, TerrainOptions<Row>, CoreTerrain<Row>>(
    () => new CoreTerrain(),
    props,
    ref,
  )
  return (
    <primitive object={terrain} {...objectProps}>
      <FieldProvider of={terrain}>{children}</FieldProvider>
    </primitive>
  )
}
