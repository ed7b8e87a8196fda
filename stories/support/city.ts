import type { Feature, FeatureCollection, LineString, MultiPolygon, Polygon } from 'geojson'
import { seededRandom } from './random.ts'
import { sampleUrl } from './sample-data.ts'

export type Building = Feature<
  Polygon | MultiPolygon,
  { name?: string; height?: number | string; min_height?: number }
>
export type Road = Feature<LineString, { highway?: string }>

export interface City {
  name: string
  credit: string
  /** `[lng, lat]` of its middle. */
  origin: [number, number]
  /** From the middle to the outskirts, in metres. */
  reach: number
  buildings: Building[]
  roads: Road[]
}

/** From one street to the next, in metres. */
export const BLOCK = 104
const STREET = 26
const METRES_PER_DEGREE = 111_200

/** The `[lng, lat, altitude]` that lies so many metres east (x) and south (z) of an origin. */
export function offset([lng, lat]: number[], x: number, z: number, altitude = 0): [number, number, number] {
  return [
    lng + x / METRES_PER_DEGREE / Math.cos((lat * Math.PI) / 180),
    lat - z / METRES_PER_DEGREE,
    altitude,
  ]
}

/** A simulated round city, `blocks` from its middle to its edge, with a downtown and a park. */
export function generateCity(blocks = 9, seed = 4): City {
  const random = seededRandom(seed)
  const origin: [number, number] = [0, 0]
  const reach = blocks * BLOCK
  const buildings: Building[] = []
  const add = (corners: number[][], properties: Building['properties']): void => {
    const ring = [...corners, corners[0]].map(([x, z]) => offset(origin, x, z).slice(0, 2))
    buildings.push({
      type: 'Feature',
      id: buildings.length,
      properties,
      geometry: { type: 'Polygon', coordinates: [ring] },
    })
  }
  const box = (x: number, z: number, width: number, depth: number): number[][] =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([u, v]) => [x + (u * width) / 2, z + (v * depth) / 2])
  const drum = (x: number, z: number, width: number): number[][] =>
    Array.from({ length: 16 }, (_, i) => [
      x + (width / 2) * Math.cos((i * Math.PI) / 8),
      z + (width / 2) * Math.sin((i * Math.PI) / 8),
    ])

  for (let column = -blocks; column < blocks; column++) {
    for (let row = -blocks; row < blocks; row++) {
      const [x, z, side] = [(column + 0.5) * BLOCK, (row + 0.5) * BLOCK, BLOCK - STREET]
      const isPark = Math.hypot(x / reach + 0.33, z / reach - 0.44) < 0.2
      if (isPark || Math.hypot(x, z) > reach * (0.94 + 0.08 * random())) continue
      const downtown = Math.exp(-((Math.hypot(x / reach + 0.05, z / reach + 0.15) / 0.36) ** 2))
      if (random() < downtown * 0.95) {
        const height = Math.round(60 + 270 * downtown * (0.3 + 0.7 * random()))
        const [name, width, shape] = [
          `Tower ${buildings.length}`,
          36 + 16 * random(),
          random() < 0.2 ? drum : box,
        ]
        add(box(x, z, side, side), { name, height: 15 })
        add(shape(x, z, width, 44), { name, min_height: 15, height })
        if (random() < 0.6)
          add(shape(x, z, width * 0.62, 27), { name, min_height: height, height: Math.round(height * 1.14) })
        continue
      }
      const [across, down] = [2 + Math.floor(random() * 1.6), 2]
      for (let lot = 0; lot < across * down; lot++) {
        const [u, v] = [((lot % across) + 0.5) / across - 0.5, (Math.floor(lot / across) + 0.5) / down - 0.5]
        const height = Math.round(9 + (26 + 110 * downtown) * random() ** 2 + 16 * downtown)
        const [width, depth] = [across, down].map((count) => (side / count) * (0.68 + 0.22 * random()))
        if (random() < 0.93)
          add(box(x + u * side, z + v * side, width, depth), { name: `Building ${buildings.length}`, height })
      }
    }
  }

  const roads = Array.from({ length: blocks * 2 - 1 }, (_, i) => (i + 1 - blocks) * BLOCK).flatMap((at, i) =>
    [0, 1].map((turn): Road => {
      const end = Math.sqrt(reach ** 2 - at ** 2) * (i % 2 ? 1 : -1)
      const coordinates = [-end, end].map((along) =>
        turn ? offset(origin, at, along) : offset(origin, along, at),
      )
      return {
        type: 'Feature',
        properties: { highway: at % (3 * BLOCK) ? 'residential' : 'primary' },
        geometry: { type: 'LineString', coordinates },
      }
    }),
  )
  return { name: 'Lumen City', credit: 'Generated city', origin, reach, buildings, roads }
}

const REAL_CITIES = {
  manhattan: { name: 'West Village, Manhattan', origin: [-74.005, 40.7362], reach: 480 },
  monaco: { name: 'Monaco', origin: [7.4205, 43.7355], reach: 700 },
} satisfies Record<string, Pick<City, 'name' | 'origin' | 'reach'>>

/** Real footprints and roads from the `SAMPLE_DATA` folder. */
export async function loadCity(key: keyof typeof REAL_CITIES): Promise<City> {
  const [buildings, roads] = await Promise.all(
    ['buildings', 'roads'].map(
      async (kind) =>
        ((await (await fetch(sampleUrl(`city/${key}-${kind}.geojson`))).json()) as FeatureCollection)
          .features,
    ),
  )
  return {
    ...REAL_CITIES[key],
    credit: '© OpenStreetMap contributors',
    buildings: buildings as Building[],
    roads: roads as Road[],
  }
}
