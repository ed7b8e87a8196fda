import type { Meta, StoryObj } from '@storybook/react-vite'
import { csvParse } from 'd3-dsv'
import { geoEqualEarth } from 'd3-geo'
import { Geo, Labels, Viewer } from 'twinglow'
import airportsCsv from '../../node_modules/vega-datasets/data/airports.csv?raw'
import { CountryLines } from '../support/country-lines.tsx'

const airports = csvParse(airportsCsv)
const CITIES = [
  { text: '北京', position: [116.4, 39.9], icon: '★' },
  { text: '東京', position: [139.7, 35.7] },
  { text: 'Москва', position: [37.6, 55.8] },
  { text: 'القاهرة', position: [31.2, 30] },
  { text: 'São Paulo', position: [-46.6, -23.6] },
  { text: 'Reykjavík', position: [-21.9, 64.1] },
  { text: 'New York', position: [-74, 40.7] },
  { text: 'Nairobi', position: [36.8, -1.3] },
  { text: '新加坡', position: [103.8, 1.4] },
  { text: 'Sydney', position: [151.2, -33.9] },
]

export default { title: 'Maps/Labels', component: Labels } satisfies Meta<typeof Labels>

/** Any script that the machine has a font for. */
export const Scripts: StoryObj<typeof Labels> = {
  args: { fontSize: 14 },
  render: (props) => (
    <Viewer camera={{ direction: [0, 2, 1] }}>
      <Geo origin={[0, 0]} projection={geoEqualEarth()}>
        <CountryLines />
        <Labels data={CITIES} {...props} />
      </Geo>
    </Viewer>
  ),
}

/** 3,376 US airports (FAA, from vega-datasets). Zoom in, and more of them find room. */
export const Thousands: StoryObj<typeof Labels> = {
  render: () => (
    <Viewer camera={{ position: [0, 5.6e6, 1.9e6], target: [0, 0, 0] }}>
      <Geo origin={[-96, 38]}>
        <CountryLines />
        <Labels
          data={airports}
          getPosition={(row) => [row.longitude, row.latitude]}
          getText={(row) => row.city}
          getPriority={(row) => Number(/International|Intl/.test(row.name))}
          getColor={(row) => (/International|Intl/.test(row.name) ? '#7fd4ff' : '#d3dbe8')}
          fontSize={11}
        />
      </Geo>
    </Viewer>
  ),
}
