import type { ReactElement, ReactNode, Ref } from 'react'
import type { TerrainOptions } from '#core/heat/terrain/options.ts'
import { TerrainHeatmap as CoreTerrain } from '#core/heat/terrain/terrain-heatmap.ts'
import type { HeatHit } from '#core/heat/heat-object.ts'
import type { LayerEventProps } from '../contract/layer-props.ts'
import { FieldProvider } from './field-context.tsx'
import { useHeatObject } from './use-heat-object.ts'

export interface TerrainHeatmapProps<Row = unknown, RefRow = Row>
  extends Omit<TerrainOptions<Row>, 'geo'>, LayerEventProps<HeatHit<Row>> {
  ref?: Ref<CoreTerrain<RefRow>>
  children?: ReactNode
}

/** A landscape over the x–z plane whose height and colour show the value. */
export function TerrainHeatmap<Row, RefRow = Row>({
  children,
  ...props
}: TerrainHeatmapProps<Row, RefRow>): ReactElement {
  const bound = useHeatObject(() => new CoreTerrain<Row>(), props)
  return (
    <primitive {...bound}>
      <FieldProvider of={bound.object}>{children}</FieldProvider>
    </primitive>
  )
}
