import { feature } from 'topojson-client'
import { optionError } from '../../base/options.ts'
import { type Topology, isTopology } from '../rows.ts'

interface TopologyObject {
  type?: string
  geometries?: TopologyObject[]
}

const collections = new WeakMap<Topology, unknown>()

/** A topology's first object that has polygons, as a GeoJSON collection. Anything else comes back as it is. */
export function fromTopology<Data>(option: string, data: Data): Exclude<Data, Topology> {
  if (!isTopology(data)) return data as Exclude<Data, Topology>
  if (!collections.has(data)) collections.set(data, toCollection(option, data))
  return collections.get(data) as Exclude<Data, Topology>
}

function toCollection(option: string, topology: Topology): unknown {
  const objects = Object.values(topology.objects ?? {}) as TopologyObject[]
  const object = objects.find(hasPolygons) ?? objects[0]
  try {
    const read = feature(topology as never, object as never) as { features?: unknown[] }
    return { type: 'FeatureCollection', crs: topology.crs, features: read.features ?? [read] }
  } catch {
    throw optionError(option, 'TopoJSON with an object and all the arcs that it names', topology)
  }
}

function hasPolygons(object: TopologyObject | null): boolean {
  return Boolean(object?.type?.endsWith('Polygon') || object?.geometries?.some(hasPolygons))
}
