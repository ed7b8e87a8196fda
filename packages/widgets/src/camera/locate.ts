import { Box3, type Object3D, Vector3 } from 'three'
import { contentPoints } from '#core/base/bounds.ts'
import { isShown } from '#core/base/is-shown.ts'
import { describe, optionError } from '#core/base/options.ts'
import type { Layer, Place } from '#core/contract/layer.ts'
import { nearestHint } from '#core/data/nearest-names.ts'
import { type Point, requirePoint } from '#core/data/point.ts'
import { type BoundOptions, defaultPart } from '#core/data/positions.ts'
import { toId } from '#core/data/rows.ts'
import type { AnyModel } from '#core/model/model.ts'
import { partName } from '#core/model/part-table.ts'
import { geoFrames } from '#react/data/geo-context.ts'

/** Parts by their names as spelt in the model's file, or the row of any layer by its id. `sensor` is the same as `id`. */
export type Named =
  | { part: string | readonly string[] }
  | { id: string | number }
  | { sensor: string | number }

/** What a `Named` asks for. */
export interface Query {
  key: 'part' | 'id' | 'sensor'
  names: string[]
}

/** Where something is on display, in world coordinates. Parts have a box. */
export interface Spot extends Place {
  box?: Box3
}

/** A scene, with what in it has names and ids. */
export interface Catalog {
  scene: Object3D
  layers: readonly Layer[]
  models: readonly Pick<AnyModel, 'placeOfPart'>[]
}

const isName = (name: unknown): boolean => typeof name === 'string' || typeof name === 'number'

/** Undefined for a value that names nothing, such as a point. */
export function readQuery(option: string, value: unknown): Query | undefined {
  const given = Object(value) as Record<string, unknown>
  const key = (['part', 'id', 'sensor'] as const).find((each) => given[each] != null)
  if (!key) return undefined
  const names = key === 'part' ? [given[key]].flat() : [given[key]]
  if (names.length > 0 && names.every(isName)) return { key, names: names.map(String) }
  const expected = key === 'part' ? 'a name or a list of names' : 'a string or a number'
  throw optionError(`${option}.${key}`, expected, given[key])
}

function findPart(name: string, { scene, models }: Catalog): Spot | undefined {
  const places = models.flatMap((model) => model.placeOfPart(name) ?? [])
  if (places.length > 0) return places.find(({ isHidden }) => !isHidden) ?? places[0]
  let node: Object3D | undefined
  scene.traverse((object) => {
    if (name && (partName(object) === name || object.name === name)) node ??= object
  })
  if (!node) return undefined
  const box = new Box3().setFromPoints(contentPoints(node, true))
  if (box.isEmpty()) box.expandByPoint(node.getWorldPosition(new Vector3()))
  return { box, position: box.getCenter(new Vector3()), isHidden: !isShown(node) }
}

/** Undefined unless the scene has all of the names. */
export function locate({ key, names }: Query, catalog: Catalog): Spot | undefined {
  if (key !== 'part') {
    const places = catalog.layers.flatMap((layer) => layer.placeOfRow(names[0]) ?? [])
    return places.find(({ isHidden }) => !isHidden) ?? places[0]
  }
  const box = new Box3()
  let isHidden = true
  for (const name of names) {
    const part = findPart(name, catalog)
    if (!part) return undefined
    box.union(part.box!)
    isHidden &&= part.isHidden
  }
  return { box, position: box.getCenter(new Vector3()), isHidden }
}

/** The nearest of the names that `locate` would find. */
function hintFor(key: Query['key'], name: string, catalog: Catalog): string {
  const known = new Set<string>()
  if (key === 'part') catalog.scene.traverse((object) => known.add(partName(object)))
  else
    for (const { dataset } of catalog.layers)
      for (let i = 0; i < dataset.rows.count; i++) if (dataset.isDrawn(i)) known.add(dataset.rows.idAt(i))
  known.delete('')
  return nearestHint(name, known)
}

/** Why the row with this id is not drawn. Undefined if no layer has it. */
function whyUndrawn(id: string, catalog: Catalog): string | undefined {
  const dataset = catalog.layers.find((layer) => layer.dataset.rows.indexOf(id) >= 0)?.dataset
  if (!dataset) return undefined
  const index = dataset.rows.indexOf(id)
  const row = dataset.rows.at(index)
  const { getPart, binder, model } = dataset.settings as BoundOptions<unknown> & { model?: AnyModel }
  const named = row != null && (binder ?? model) ? toId((getPart ?? defaultPart)(row, index)) : ''
  // A layer that colours a model takes the id for the part.
  const part = named || (model && !getPart ? id : '')
  return part && !findPart(part, catalog)
    ? `the model has no part ${describe(part)} ${hintFor('part', part, catalog)}`
    : 'it has no usable position, shape or part, as `onDataIssue` reports'
}

/** The error for a query that `locate` has failed on. It says why a row is not drawn, or lists the nearest names. */
export function unknownNameError({ key, names }: Query, catalog: Catalog): RangeError {
  const name = names.find((each) => !locate({ key, names: [each] }, catalog))!
  const reason = key !== 'part' && whyUndrawn(name, catalog)
  if (reason) return new RangeError(`Twinglow: The row ${describe(name)} is not drawn, because ${reason}.`)
  const expected = key === 'part' ? 'the name of a part' : 'the id of a row'
  return new RangeError(
    `Twinglow: \`${key}\` must be ${expected} in the scene, but is ${describe(name)} ${hintFor(key, name, catalog)}.`,
  )
}

/** Where the scene's first `<Geo>` puts a longitude and latitude, in world coordinates. */
export function locateLngLat(lngLat: Point, scene: Object3D): Vector3 {
  let group: Object3D | undefined
  scene.traverseVisible((object) => geoFrames.has(object) && (group ??= object))
  if (!group) throw new RangeError('Twinglow: `lngLat` needs a <Geo> in the scene, and there is none.')
  return group.localToWorld(requirePoint('lngLat', lngLat, geoFrames.get(group)))
}
