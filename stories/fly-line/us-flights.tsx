import { csvParse } from 'd3-dsv'
import { geoAlbers } from 'd3-geo'
import { type ReactElement, use } from 'react'
import { mesh } from 'topojson-client'
import { FlyLine, type FlyLineProps, Geo } from 'twinglow'
import airportsUrl from '../../node_modules/vega-datasets/data/airports.csv?url'
import flightsUrl from '../../node_modules/vega-datasets/data/flights-airport.csv?url'
import statesUrl from '../../node_modules/vega-datasets/data/us-10m.json?url'

/** FIPS codes of Alaska and Hawaii; the territories come after 56. */
const isContiguous = ({ id }: { id: number }): boolean => id !== 2 && id !== 15 && id <= 56

async function load() {
  const [airports, flights, atlas] = await Promise.all(
    [airportsUrl, flightsUrl, statesUrl].map(async (url) => (await fetch(url)).text()),
  )
  const places = new Map(
    csvParse(airports)
      .filter(({ state, latitude }) => state !== 'AK' && Number(latitude) > 24)
      .map(({ iata, longitude, latitude }) => [iata, [longitude, latitude]]),
  )
  const topology = JSON.parse(atlas)
  const states = {
    ...topology.objects.states,
    geometries: topology.objects.states.geometries.filter(isContiguous),
  }
  return {
    places,
    // The busiest are drawn last, on top.
    routes: csvParse(flights)
      .filter(({ origin, destination }) => places.has(origin) && places.has(destination))
      .sort((a, b) => Number(a.count) - Number(b.count)),
    borders: mesh(topology, states),
  }
}

let loading: ReturnType<typeof load> | undefined
const projection = geoAlbers()

export function UsFlights(props: Pick<FlyLineProps, 'arcHeight'>): ReactElement {
  const { places, routes, borders } = use((loading ??= load()))
  return (
    <Geo origin={[-96, 38]} projection={projection}>
      <FlyLine path={borders} color="#7d8aa0" width={1} trackOpacity={0.7} repeat={0} />
      <FlyLine
        arcHeight={0.14}
        speed={350_000}
        opacity={0.9}
        {...props}
        data={routes}
        getId={({ origin, destination }) => `${origin}-${destination}`}
        getFrom={({ origin }) => places.get(origin)}
        getTo={({ destination }) => places.get(destination)}
        getWidth={({ count }) => Math.sqrt(Number(count)) / 55}
        getColor={({ count }) => (Number(count) >= 5000 ? '#ff9d2e' : undefined)}
        getLabel={({ origin, destination, count }) => `${origin} → ${destination}: ${count} flights`}
      />
    </Geo>
  )
}
