import { seededRandom } from '../../../stories/support/random.ts'
import { loadSampleCsv, sampleUrl } from '../../../stories/support/sample-data.ts'

export type Place = number[]

/** Places with a name for the table. With an origin, they are `[lng, lat, altitude]`. */
export interface Places {
  name: string
  places: Place[]
  origin?: [lng: number, lat: number]
}

/** Layouts that no default was chosen on, each within about 100 × 10 × 60. */
const LAYOUTS = {
  /** An exact lattice, where distances tie. */
  racks(index: number, count: number): Place {
    const perRow = Math.ceil(Math.sqrt(count / 5))
    const rack = Math.floor(index / 5)
    return [((rack % perRow) / perRow) * 100, (index % 5) * 2, (Math.floor(rack / perRow) / perRow) * 60]
  },
  /** Rings along a bent line, with nothing beside it. */
  tunnel(index: number, count: number): Place {
    const [along, around] = [index / count, (index * Math.PI) / 3]
    return [along * 100, 1 + Math.sin(around), 30 + 28 * Math.sin(along * 5) + Math.cos(around)]
  },
  /** Nine in ten within one small building, and the rest anywhere. */
  campus(index: number, _count: number, random: () => number): Place {
    const scale = index % 10 ? 0.04 : 1
    return [random() * 100 * scale, random() * 10 * scale, random() * 60 * scale]
  },
}

export function simulatePlaces(layout: keyof typeof LAYOUTS, count: number): Places {
  const random = seededRandom(count)
  const places = Array.from({ length: count }, (_, index) => LAYOUTS[layout](index, count, random))
  return { name: `${count.toLocaleString('en')}, ${layout}`, places }
}

async function loadLngLats(path: string, name: string, origin: Places['origin']): Promise<Places> {
  const places = (await loadSampleCsv(path)).map(({ lon, lat }) => [Number(lon), Number(lat), 0])
  return { name: `${places.length.toLocaleString('en')} ${name}`, places, origin }
}

export const loadStations = () => loadLngLats('points/australia-stations.csv', 'stations', [134, -27])
export const loadEarthquakes = () => loadLngLats('points/earthquakes-week.csv', 'earthquakes', [-120, 40])
export const loadTowns = () => loadLngLats('points/world-places.csv', 'towns', [10, 30])

export async function loadThermocouples(): Promise<Places> {
  const rows = await loadSampleCsv('sensors/fire-room-positions.csv')
  return { name: '70 thermocouples', places: rows.map((row) => [+row.x_m, +row.z_m, -row.y_m]) }
}

/** Each route's two ends in turn. */
export async function loadFlights(): Promise<Places> {
  const airports = await loadSampleCsv('flows/airports.csv')
  const byCode = new Map(airports.map(({ iata, longitude, latitude }) => [iata, [+longitude, +latitude, 0]]))
  const routes = await loadSampleCsv('flows/flights-airport.csv')
  const places = routes.flatMap(({ origin, destination }) => [byCode.get(origin)!, byCode.get(destination)!])
  return { name: `${routes.length.toLocaleString('en')} flights`, places, origin: [-98, 39] }
}

export interface Shapes extends Places {
  features: GeoJSON.Feature[]
}

export function toShapes(name: string, features: GeoJSON.Feature[], origin?: Places['origin']): Shapes {
  const places = features.map(({ geometry }) => [
    ...(geometry as GeoJSON.Polygon).coordinates.flat(3).slice(0, 2),
    0,
  ])
  return {
    name: `${features.length.toLocaleString('en')}${name}`,
    features,
    places,
    origin: origin ?? (places[0].slice(0, 2) as Places['origin']),
  }
}

export async function loadShapes(path: string, name: string, origin?: Places['origin']): Promise<Shapes> {
  return toShapes(` ${name}`, (await (await fetch(sampleUrl(path))).json()).features, origin)
}

/** Round plots of 24 corners on a grid, 30 m apart. */
export function simulateShapes(count: number): Shapes {
  const side = Math.ceil(Math.sqrt(count))
  const features = Array.from({ length: count }, (_, id): GeoJSON.Feature => {
    const ring = Array.from({ length: 25 }, (_, corner) => {
      const angle = ((corner % 24) * Math.PI) / 12
      return [(id % side) + 0.4 * Math.cos(angle), Math.floor(id / side) + 0.4 * Math.sin(angle)].map(
        (step) => step * 0.00027,
      )
    })
    const geometry = { type: 'Polygon', coordinates: [ring] } as const
    return { type: 'Feature', id, geometry, properties: { height: 8 + ((id * 7) % 40) } }
  })
  return toShapes(', round', features)
}
