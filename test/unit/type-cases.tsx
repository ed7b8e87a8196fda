// Checked by the compiler, in types.test.ts, and never run.
import { type ComponentRef, type ReactNode, useRef } from 'react'
import * as kit from 'twinglow'
import type * as core from 'twinglow/core'
import { expectTypeOf } from 'vitest'

interface Site {
  name: string
  load: number
}
declare const data: Site[]

export function UntypedRefsLeaveTheRowAlone(): ReactNode {
  const regions = useRef<ComponentRef<typeof kit.Regions>>(null)
  const buildings = useRef<kit.BuildingsRef>(null)
  const lines = useRef<ComponentRef<typeof kit.FlyLine>>(null)
  const labels = useRef<kit.LabelsRef>(null)
  const model = useRef<core.HeatmapModel>(null)
  const terrain = useRef<ComponentRef<typeof kit.TerrainHeatmap>>(null)
  const field = useRef<kit.HeatFieldRef>(null)
  return (
    <>
      <kit.Regions ref={regions} data={data} getValue={(row) => expectTypeOf(row).toEqualTypeOf<Site>()} />
      <kit.Buildings
        ref={buildings}
        data={data}
        getHeight={(row) => expectTypeOf(row).toEqualTypeOf<Site>()}
      />
      <kit.FlyLine ref={lines} data={data} onClick={({ row }) => expectTypeOf(row).toEqualTypeOf<Site>()} />
      <kit.Labels ref={labels} data={data} onSelect={(_, row) => expectTypeOf(row).toEqualTypeOf<Site>()} />
      <kit.HeatmapModel ref={model} data={data} getValue={(row) => expectTypeOf(row).toEqualTypeOf<Site>()} />
      <kit.TerrainHeatmap
        ref={terrain}
        data={data}
        getId={(row) => expectTypeOf(row).toEqualTypeOf<Site>()}
      />
      <kit.HeatField ref={field} data={data} getValue={(row) => expectTypeOf(row).toEqualTypeOf<Site>()} />
      <kit.HeatmapWidget
        heatRef={model}
        data={data}
        getId={(row) => expectTypeOf(row).toEqualTypeOf<Site>()}
      />
      <kit.TerrainWidget
        heatRef={terrain}
        data={data}
        getId={(row) => expectTypeOf(row).toEqualTypeOf<Site>()}
      />
      <kit.Legend field={regions} />
      <kit.Timeline field={model} />
      {/* @ts-expect-error The rows have no such field. */}
      <kit.Regions ref={regions} data={data} getValue={(row) => row.lode} />
      {/* @ts-expect-error It is another component's ref. */}
      <kit.Regions ref={lines} data={data} />
    </>
  )
}

export function TypedRefsGiveTypedRows(): ReactNode {
  const named = useRef<kit.RegionsRef<Site>>(null)
  const derived = useRef<ComponentRef<typeof kit.Regions<Site>>>(null)
  expectTypeOf(named.current!.find('a')!.row).toEqualTypeOf<Site>()
  expectTypeOf(derived.current!.find('a')!.row).toEqualTypeOf<Site>()
  expectTypeOf<kit.EnergyShieldRef>().toEqualTypeOf<ComponentRef<typeof kit.EnergyShield>>()
  return [named, derived].map((ref) => (
    <>
      <kit.Regions ref={ref} data={data} />
      <kit.Legend field={ref} />
    </>
  ))
}

export const aValueIsANumberUnlessThereAreStates = (
  <>
    <kit.Regions
      data={data}
      onClick={({ value }) => expectTypeOf(value).toEqualTypeOf<number | null | undefined>()}
    />
    <kit.Regions data={data} onClick={(event: kit.ShapeEvent<Site, MouseEvent>) => event.top} />
    <kit.FlyLine data={data} onHover={(event: kit.LineEvent<Site>) => event.row.load} />
    <kit.Buildings
      data={data}
      states={{ on: 'green', 0: { color: 'red', pulse: true } }}
      onClick={({ value }) => expectTypeOf(value).toEqualTypeOf<string | null | undefined>()}
    />
    {/* @ts-expect-error Heat takes no states. */}
    <kit.HeatField data={data} states={{ on: 'green' }} />
  </>
)
