import { geoAlbers, geoDistance } from 'd3-geo'
import { type ComponentRef, type ReactElement, useRef, useState } from 'react'
import { Bloom, FlyLine, Geo, Labels, Legend, Regions, TerrainHeatmap, Viewer } from 'twinglow'
import type { Flights } from '../support/flights.ts'
import { Bars, Board, Panel, Stats, sum } from './panels.tsx'

/** The thickness of the map, in metres. Everything else stands on it. */
const SLAB = 70_000
const ROUTES_SHOWN = 220
const EARTH_RADIUS_KM = 6371
const STATE_COLORS = ['#0f1f3f', '#1b3f7c', '#2c66b8']
const DENSITY_COLORS = ['rgba(255, 70, 130, 0)', 'rgba(255, 70, 130, 0.8)', '#ff8a3d', '#ffd166', '#fff6d6']
const projection = geoAlbers()

export function NationalFlowsDashboard({ airports, served, routes, states }: Flights): ReactElement {
  const regions = useRef<ComponentRef<typeof Regions<Flights['states'][number]>>>(null)
  const density = useRef<ComponentRef<typeof TerrainHeatmap<Flights['served'][number]>>>(null)
  const [hub, setHub] = useState<string>()
  const placeOf = (id: string) => airports.get(id)!.position
  const shown = routes.filter(({ origin }) => !hub || origin === hub).slice(-ROUTES_SHOWN)

  const flights = sum(routes.map(({ count }) => count))
  const radians = sum(
    routes.map(
      ({ origin, destination, count }) => count * geoDistance(placeOf(origin), placeOf(destination)),
    ),
  )
  const overview = [
    { label: 'Flights', value: flights / 1e6, digits: 2, unit: 'M' },
    { label: 'Routes', value: routes.length },
    { label: 'Airports', value: served.length },
    { label: 'Mean distance', value: (radians / flights) * EARTH_RADIUS_KM, unit: 'km' },
  ]
  const hubs = served.slice(0, 11).map(({ id, departures }) => ({ label: id, value: departures }))
  const busiest = shown
    .slice(-11)
    .reverse()
    .map(({ origin, destination, count }) => ({ label: `${origin} → ${destination}`, value: count }))
  return (
    <Board
      title="US air traffic"
      subtitle={hub ? `Routes from ${hub}, 2008` : `The ${ROUTES_SHOWN} busiest routes of 2008`}
      credit="FAA · Bureau of Transportation Statistics · US Census Bureau"
      bleed
      left={
        <>
          <Stats title="Contiguous states" rows={overview} />
          <Bars title="Departures" rows={hubs} onPick={(id) => setHub(id === hub ? undefined : id)} />
        </>
      }
      right={
        <>
          <Bars title="Busiest routes" rows={busiest} />
          <Panel title="Key">
            <Legend field={density} title="Departures nearby" unknown={false} width={400} />
            <Legend field={regions} title="Per state" unknown={false} width={400} />
          </Panel>
        </>
      }
    >
      <Viewer
        label="US air traffic"
        camera={{ position: [0, 6400e3, 4800e3], target: [0, 0, 0] }}
        toolbar={false}
      >
        <Geo origin={[-96, 38]} projection={projection}>
          <Regions
            ref={regions}
            data={states}
            getValue={(state) => state.airports}
            colors={STATE_COLORS}
            unit="airports"
            height={SLAB}
            edgeColor="rgba(120, 185, 255, 0.45)"
          />
          <group position-y={SLAB * 1.03}>
            <TerrainHeatmap
              ref={density}
              data={served}
              getValue={(airport) => airport.departures / 1000}
              interpolation="density"
              radius={200_000}
              height={520_000}
              colors={DENSITY_COLORS}
              unit="thousand"
            />
            <FlyLine
              data={shown}
              getId={({ origin, destination }) => `${origin}-${destination}`}
              getFrom={({ origin }) => placeOf(origin)}
              getTo={({ destination }) => placeOf(destination)}
              getWidth={({ count }) => 0.8 + count / 6000}
              getLabel={({ origin, destination, count }) => `${origin} → ${destination}: ${count} flights`}
              color="#6fe3ff"
              trackOpacity={0.16}
              arcHeight={0.22}
              speed={450_000}
            />
            <Labels data={served.slice(0, 16)} getText={(airport) => airport.id} lift={-26} fontSize={11} />
          </group>
        </Geo>
        <Bloom intensity={0.7} />
      </Viewer>
    </Board>
  )
}
