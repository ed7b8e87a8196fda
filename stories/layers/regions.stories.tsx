import type { Meta, StoryObj } from '@storybook/react-vite'
import { geoArea, geoEqualEarth } from 'd3-geo'
import type { Feature, FeatureCollection } from 'geojson'
import type { ReactElement } from 'react'
import { feature } from 'topojson-client'
import { Bloom, Geo, Legend, Regions, type RegionsProps, Viewer } from 'twinglow'
import world from '../../node_modules/vega-datasets/data/world-110m.json'

const countries = feature(world as never, world.objects.countries as never) as unknown as FeatureCollection
const data = countries.features.filter(({ geometry }) => geometry)
const EARTH_RADIUS_KM = 6371

function World({ middle = 0, ...props }: RegionsProps<Feature> & { middle?: number }): ReactElement {
  return (
    <Viewer camera={{ direction: [0, 1.5, 1] }}>
      <Geo origin={[middle, 0]} projection={geoEqualEarth().rotate([-middle, 0])}>
        <Regions data={data} {...props} />
      </Geo>
      <Legend title="Area" />
      <Bloom />
    </Viewer>
  )
}

export default {
  title: 'Maps/Regions',
  component: Regions,
  argTypes: { data: { control: false } },
  render: (props) => <World {...props} />,
} satisfies Meta<typeof Regions<Feature>>

type Story = StoryObj<typeof Regions<Feature>>

/** Countries (Natural Earth, public domain) by their area. Russia, Fiji and Antarctica lie across ±180°. */
export const Values: Story = {
  args: {
    getValue: (country) => (geoArea(country) * EARTH_RADIUS_KM ** 2) / 1e6,
    domain: [0, 10],
    unit: 'million km²',
  },
}

/** No values, on a map whose edge runs through the Atlantic and Greenland. */
export const Pacific: Story = { render: (props) => <World middle={150} {...props} /> }
