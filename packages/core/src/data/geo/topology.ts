import { feature } from 'topojson-client'
import { optionError } from '../../base/options.ts'

/** A TopoJSON file. */
export interface Topology {
  type: string
  objects: object
  arcs: readonly unknown[]
  crs?: unknown
}

/** What a layer draws, alone or several to a row. */
export type GeometryKind = 'Point' | 'LineString' | 'Polygon'

interface TopologyObject {
  type?: string
  geometries?: TopologyObject[]
}

const collections = new WeakMap<Topology, Partial<Record<GeometryKind, object>>>()

export function isTopology(data: unknown): data is Topology {
  return (data as Topology | undefined)?.type === 'Topology'
}

/** A topology's first object that has this kind of geometry, as a GeoJSON collection. */
export function fromTopology(topology: Topology, kind: GeometryKind): object {
  if (!collections.has(topology)) collections.set(topology, {})
  return (collections.get(topology)![kind] ??= toCollection(topology, kind))
}

function toCollection(topology: Topology, kind: GeometryKind): object {
  const hasKind = (object: TopologyObject | null): boolean =>
    Boolean(object?.type?.endsWith(kind) || object?.geometries?.some(hasKind))
  const objects = Object.values(topology.objects ?? {}) as TopologyObject[]
  const object = objects.find(hasKind) ?? objects[0]
  try {
    const read = feature(topology as never, object as never) as { features?: unknown[] }
    return { type: 'FeatureCollection', crs: topology.crs, features: read.features ?? [read] }
  } catch {
    throw optionError('data', 'TopoJSON with an object and all the arcs that it names', topology)
  }
}
