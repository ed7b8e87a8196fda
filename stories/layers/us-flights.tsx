import { geoAlbers } from 'd3-geo'
import { type ReactElement, use } from 'react'
import { FlyLine, type FlyLineProps, Geo } from 'twinglow'
import { loadFlights } from '../support/flights.ts'

const projection = geoAlbers()

export function UsFlights(props: Pick<FlyLineProps, 'arcHeight'>): ReactElement {
  const { airports, routes, borders } = use(loadFlights())
  return (
    <Geo origin={[-96, 38]} projection={projection}>
      <FlyLine path={borders} color="#7d8aa0" width={1} trackOpacity={0.7} repeat={0} />
      <FlyLine
        color="#0a84ff"
        arcHeight={0.14}
        speed={350_000}
        opacity={0.9}
        {...props}
        data={routes}
        getId={({ origin, destination }) => `${origin}-${destination}`}
        getFrom={({ origin }) => airports.get(origin)?.position}
        getTo={({ destination }) => airports.get(destination)?.position}
        getWidth={({ count }) => Math.sqrt(count) / 55}
        getColor={({ count }) => (count >= 5000 ? '#ff9d2e' : undefined)}
        getLabel={({ origin, destination, count }) => `${origin} → ${destination}: ${count} flights`}
      />
    </Geo>
  )
}
