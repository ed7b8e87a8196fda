import { useEffect, useState } from 'react'
import {
  Box3,
  BufferGeometry,
  Color,
  Group,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  SRGBColorSpace,
  Triangle,
  Uint32BufferAttribute,
  Vector3,
} from 'three'
import type { Zone } from 'twinglow'
import type { FlatMesh, IfcAPI, PlacedGeometry } from 'web-ifc'

/** Your bundler copies this file into your app, so it comes from your own origin. */
const WASM_URL = new URL('web-ifc/web-ifc.wasm', import.meta.url).href

/** A zone whose id is the space's GlobalId. A space of several pieces has an entry for each. */
export type Space = Zone & {
  id: string
  /** Most often the room's number. */
  name: string
  longName: string
  storey: string | undefined
  polygon: number[][]
  bottom: number
  top: number
}

/** In metres, with y up. */
export interface Building {
  /** A named group for each storey, which holds one for each element. */
  object: Group
  /** Their names, from the lowest up. */
  storeys: string[]
  spaces: Space[]
}

export function useIfc(url: string): Building | undefined {
  const [result, setResult] = useState<{ url: string; building?: Building; error?: unknown }>()
  useEffect(() => {
    const request = new AbortController()
    const loading = loadIfc(url, request.signal)
    loading.then(
      (building) => request.signal.aborted || setResult({ url, building }),
      (error) => request.signal.aborted || setResult({ url, error }),
    )
    return () => {
      request.abort()
      loading.then(disposeBuilding, () => {})
    }
  }, [url])
  if (result?.url !== url) return undefined
  if (result.error) throw result.error
  return result.building
}

export async function loadIfc(url: string, signal?: AbortSignal): Promise<Building> {
  const [ifc, response] = await Promise.all([import('web-ifc'), fetch(url, { signal })])
  if (!response.ok) throw new Error(`Cannot load the IFC file: the server answered ${response.status}.`)
  const file = new Uint8Array(await response.arrayBuffer())
  if (!new TextDecoder().decode(file.subarray(0, 256)).includes('ISO-10303-21'))
    throw new Error('Cannot load the IFC file: it does not begin with ISO-10303-21.')
  const api = new ifc.IfcAPI()
  // One thread, because the build with several needs another wasm file.
  await api.Init(() => WASM_URL, true)
  try {
    const model = api.OpenModel(file)
    if (model < 0) throw new Error('Cannot load the IFC file: web-ifc does not know its schema.')
    const object = new Group()
    const levels: { group: Group; elevation: number }[] = []
    const storeyOf = new Map<number, Group | undefined>()
    const root = await api.properties.getSpatialStructure(model)
    const visit = ({ expressID, children }: typeof root, storey?: Group): void => {
      if (api.GetLineType(model, expressID) === ifc.IFCBUILDINGSTOREY) {
        storey = groupOf(api, model, expressID)
        levels.push({ group: storey, elevation: api.GetLine(model, expressID).Elevation?.value ?? 0 })
        object.add(storey)
      }
      storeyOf.set(expressID, storey)
      for (const child of children) visit(child, storey)
    }
    visit(root)

    const materials = new Map<string, MeshStandardMaterial>()
    // This leaves out spaces and openings.
    api.StreamAllMeshes(model, (element) => {
      const group = groupOf(api, model, element.expressID)
      for (const piece of piecesOf(element)) {
        const mesh = new Mesh(geometryOf(api, model, piece), materialOf(piece, materials))
        mesh.applyMatrix4(new Matrix4().fromArray(piece.flatTransformation))
        group.add(mesh)
      }
      const parent = storeyOf.get(element.expressID) ?? object
      parent.add(group)
    })

    const spaces: Space[] = []
    api.StreamAllMeshesWithTypes(model, [ifc.IFCSPACE], (space) => {
      const { GlobalId, Name, LongName } = api.GetLine(model, space.expressID)
      const storey = storeyOf.get(space.expressID)?.name
      const names = { id: GlobalId.value, name: Name?.value ?? '', longName: LongName?.value ?? '', storey }
      for (const piece of piecesOf(space)) {
        const { index, attributes } = geometryOf(api, model, piece)
        const matrix = new Matrix4().fromArray(piece.flatTransformation)
        const corners = Array.from(index!.array, (vertex) =>
          new Vector3().fromBufferAttribute(attributes.position, vertex).applyMatrix4(matrix),
        )
        const { min, max } = new Box3().setFromPoints(corners)
        for (const polygon of footprintsOf(corners))
          spaces.push({ ...names, polygon, bottom: min.y, top: max.y })
      }
    })
    const storeys = levels.sort((a, b) => a.elevation - b.elevation).map(({ group }) => group.name)
    return { object, storeys, spaces }
  } finally {
    api.Dispose()
  }
}

export function disposeBuilding({ object }: Building): void {
  object.traverse((node) => {
    if (!(node instanceof Mesh)) return
    node.geometry.dispose()
    node.material.dispose()
  })
}

/** The kit finds it as a part by its name, and by its GlobalId. */
function groupOf(api: IfcAPI, model: number, expressID: number): Group {
  const { GlobalId, Name, type } = api.GetLine(model, expressID)
  const group = new Group()
  group.name = Name?.value || GlobalId.value
  group.userData = { globalId: GlobalId.value, ifcType: api.GetNameFromTypeCode(type) }
  return group
}

function piecesOf({ geometries }: FlatMesh): PlacedGeometry[] {
  return Array.from({ length: geometries.size() }, (_, index) => geometries.get(index))
}

function geometryOf(api: IfcAPI, model: number, { geometryExpressID }: PlacedGeometry): BufferGeometry {
  const shape = api.GetGeometry(model, geometryExpressID)
  const vertices = new InterleavedBuffer(
    api.GetVertexArray(shape.GetVertexData(), shape.GetVertexDataSize()),
    6,
  )
  const indices = api.GetIndexArray(shape.GetIndexData(), shape.GetIndexDataSize())
  shape.delete()
  return new BufferGeometry()
    .setAttribute('position', new InterleavedBufferAttribute(vertices, 3, 0))
    .setAttribute('normal', new InterleavedBufferAttribute(vertices, 3, 3))
    .setIndex(new Uint32BufferAttribute(indices, 1))
}

function materialOf(piece: PlacedGeometry, made: Map<string, MeshStandardMaterial>): MeshStandardMaterial {
  const { x, y, z, w: opacity } = piece.color
  const key = [x, y, z, opacity].join()
  const color = new Color().setRGB(x, y, z, SRGBColorSpace)
  if (!made.has(key)) made.set(key, new MeshStandardMaterial({ color, opacity, transparent: opacity < 1 }))
  return made.get(key)!
}

/** The outlines of the triangles that face down, as `[x, z]`. Unlike a box or a hull, they keep the shape of a corridor. */
function footprintsOf(corners: Vector3[]): number[][][] {
  const keyOf = ({ x, z }: Vector3): string => `${Math.round(x * 1000)} ${Math.round(z * 1000)}`
  const edges = new Map<string, Vector3[]>()
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = corners.slice(at, at + 3)
    if (Triangle.getNormal(a, b, c, new Vector3()).y > -0.1) continue
    // An edge that two triangles share lies inside the outline.
    for (const edge of [
      [a, b],
      [b, c],
      [c, a],
    ]) {
      const [from, to] = edge.map(keyOf)
      if (!edges.delete(`${to}, ${from}`)) edges.set(`${from}, ${to}`, edge)
    }
  }
  const left = [...edges.values()]
  const outlines: number[][][] = []
  while (left.length > 0) {
    const outline: number[][] = []
    for (let next = 0; next >= 0;) {
      const [[from, to]] = left.splice(next, 1)
      outline.push([from.x, from.z])
      next = left.findIndex(([start]) => keyOf(start) === keyOf(to))
    }
    if (outline.length >= 3) outlines.push(outline)
  }
  return outlines
}
