import type { Meta, StoryObj } from '@storybook/react-vite'
import { geoEqualEarth } from 'd3-geo'
import type { Feature, FeatureCollection, Point } from 'geojson'
import { Geo, Legend, TerrainHeatmap, Viewer } from 'twinglow'
import earthquakesUrl from '../../node_modules/vega-datasets/data/earthquakes.json?url'
import { CountryLines } from '../support/country-lines.tsx'
import { loadSampleCsv, sampleUrl } from '../support/sample-data.ts'

const NIGHT_COLORS = ['#2d6cdf', '#27d3c3', '#ffe14d', '#ff8a3d', '#ff3355']
const fetchJson = async (url: string): Promise<FeatureCollection<Point>> => (await fetch(url)).json()

export default { title: 'Maps/Geo', component: Geo } satisfies Meta<typeof Geo>

type Story = StoryObj<typeof Geo>

/** One week of earthquakes to 7 February 2018 (USGS, from vega-datasets), on a map that runs across ±180°. */
export const Earthquakes: Story = {
  loaders: [async () => ({ quakes: await fetchJson(earthquakesUrl) })],
  render: (_, { loaded }) => (
    <Viewer camera={{ direction: [0, 0.9, 1] }}>
      <Geo origin={[180, 0]} projection={geoEqualEarth().rotate([180, 0])}>
        <CountryLines />
        <TerrainHeatmap<Feature<Point>>
          data={loaded.quakes}
          getValue={({ properties }) => Math.max(0, properties!.mag) ** 2}
          interpolation="density"
          radius={900_000}
          height={3_000_000}
          colors={NIGHT_COLORS}
        />
      </Geo>
      <Legend title="Earthquakes, Σ magnitude²" />
    </Viewer>
  ),
}

/** Minimum temperatures on 5 August 2020 (NOAA GHCN-Daily), clipped to the coast (Natural Earth). */
export const Australia: Story = {
  tags: ['sample-data'],
  loaders: [
    async () => {
      const places = new Map(
        (await loadSampleCsv('points/australia-stations.csv')).map((row) => [row.id, row]),
      )
      const days = await loadSampleCsv('points/australia-temperature.csv')
      const rows = days
        .filter((row) => row.date === '2020-08-05' && row.tmin)
        .map((row) => ({ ...row, ...places.get(row.id) }))
      const { features } = await fetchJson(sampleUrl('regions/australia-italy-south-africa.geojson'))
      return { rows, coast: features.find(({ properties }) => properties!.name === 'Australia') }
    },
  ],
  render: (_, { loaded }) => (
    <Viewer camera={{ direction: [0, 1.1, 1] }}>
      <Geo origin={[134, -27]}>
        <TerrainHeatmap<Record<string, string>>
          data={loaded.rows}
          getPosition={(row) => [row.lon, row.lat]}
          getValue={(row) => row.tmin}
          getId={(row) => row.name}
          clip={loaded.coast}
          bounds={[114, -43.8, 153, -10]}
          height={140_000}
          isolines={[-5, 0, 5, 10, 15, 20]}
          unit="°C"
        />
      </Geo>
      <Legend title="Minimum temperature" />
    </Viewer>
  ),
}

/** 135,233 places (GeoNames, CC BY 4.0), weighted by population. */
export const WorldPopulation: Story = {
  tags: ['sample-data'],
  loaders: [async () => ({ places: await loadSampleCsv('points/world-places.csv') })],
  render: (_, { loaded }) => (
    <Viewer camera={{ direction: [0, 0.9, 1] }}>
      <Geo origin={[0, 0]} projection={geoEqualEarth()}>
        <CountryLines />
        <TerrainHeatmap<Record<string, string>>
          data={loaded.places}
          getPosition={(row) => [row.lon, row.lat]}
          getValue={(row) => row.population}
          interpolation="density"
          radius={380_000}
          height={2_200_000}
          colors={NIGHT_COLORS}
        />
      </Geo>
      <Legend title="People nearby" />
    </Viewer>
  ),
}
