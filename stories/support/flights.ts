import { csvParse } from 'd3-dsv'
import { geoContains } from 'd3-geo'
import type { FeatureCollection } from 'geojson'
import { feature, mesh } from 'topojson-client'
import airportsUrl from '../../node_modules/vega-datasets/data/airports.csv?url'
import flightsUrl from '../../node_modules/vega-datasets/data/flights-airport.csv?url'
import statesUrl from '../../node_modules/vega-datasets/data/us-10m.json?url'

/** Postal codes in the order of the states' FIPS codes, from 1. */
const STATE_CODES =
  'AL AK - AZ AR CA - CO CT DE DC FL GA - HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA - RI SC SD TN TX UT VT VA - WA WV WI WY'.split(
    ' ',
  )

/** FIPS codes of Alaska and Hawaii; the territories come after 56. */
const isContiguous = ({ id }: { id: number }): boolean => id !== 2 && id !== 15 && id <= 56

async function load() {
  const [places, flights, atlas] = await Promise.all(
    [airportsUrl, flightsUrl, statesUrl].map(async (url) => (await fetch(url)).text()),
  )
  const airports = new Map(
    csvParse(places)
      .filter(({ state, latitude }) => state !== 'AK' && Number(latitude) > 24)
      .map(({ iata: id, city, state, longitude, latitude }) => [
        id,
        {
          id,
          city,
          state,
          position: [Number(longitude), Number(latitude)] as [number, number],
          departures: 0,
        },
      ]),
  )
  // The busiest are drawn last, on top.
  const routes = csvParse(flights)
    .filter(({ origin, destination }) => airports.has(origin) && airports.has(destination))
    .map(({ origin, destination, count }) => ({ origin, destination, count: Number(count) }))
    .sort((a, b) => a.count - b.count)
  for (const { origin, count } of routes) airports.get(origin)!.departures += count
  const served = [...airports.values()]
    .filter(({ departures }) => departures > 0)
    .sort((a, b) => b.departures - a.departures)

  const topology = JSON.parse(atlas)
  const shapes = {
    ...topology.objects.states,
    geometries: topology.objects.states.geometries.filter(isContiguous),
  }
  const { features } = feature(topology, shapes) as unknown as FeatureCollection
  const states = features.map(({ id, geometry }) => {
    const name = STATE_CODES[Number(id) - 1]
    // A few airports give no state.
    const here = served.filter(({ state, position }) =>
      state === 'NA' ? geoContains(geometry, position) : state === name,
    )
    return { id, name, geometry, airports: here.length }
  })
  return { airports, served, routes, states, borders: mesh(topology, shapes) }
}

export type Flights = Awaited<ReturnType<typeof load>>
let loading: Promise<Flights> | undefined

/** Flights of 2008 within the contiguous United States (FAA and Bureau of Transportation Statistics, from vega-datasets). */
export const loadFlights = (): Promise<Flights> => (loading ??= load())
