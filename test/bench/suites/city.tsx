import type { Polygon } from 'geojson'
import { type ReactElement, useState } from 'react'
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import * as kit from 'twinglow'
import { Buildings, createGeoFrame } from 'twinglow/core'
import { CityScene, cameraFor } from '../../../stories/dashboards/city-scene.tsx'
import { type Building, type City, generateCity } from '../../../stories/support/city.ts'
import type { Bench } from '../harness.ts'

const geo = createGeoFrame([0, 0])

function createCamera({ width, height }: Bench, city: City, distance = 1): THREE.Camera {
  const { position, fov } = cameraFor(city)
  const camera = new THREE.PerspectiveCamera(fov, width / height, city.reach / 50, city.reach * 20)
  camera.position.fromArray(position).multiplyScalar(distance)
  camera.lookAt(0, 0, 0)
  return camera
}

function extruded({
  geometry,
  properties: { height, min_height: base = 0 },
}: Building): THREE.BufferGeometry {
  const corners = (geometry as Polygon).coordinates[0].map(([lng, lat]) => {
    const { x, z } = geo.toScene(lng, lat, 0, new THREE.Vector3())
    return new THREE.Vector2(x, -z)
  })
  return new THREE.ExtrudeGeometry(new THREE.Shape(corners), {
    depth: Number(height) - base,
    bevelEnabled: false,
  })
    .rotateX(-Math.PI / 2)
    .translate(0, base, 0)
}

/** The usual ways: an `ExtrudeGeometry` for each building, in its own mesh or all merged. */
function Extruded({ data, merged }: { data: Building[]; merged?: boolean }): ReactElement {
  const [geometries] = useState(() => (merged ? [mergeGeometries(data.map(extruded))] : data.map(extruded)))
  const [material] = useState(() => new THREE.MeshLambertMaterial())
  return (
    <>
      <hemisphereLight />
      {geometries.map((geometry) => (
        <mesh key={geometry.id} material={material}>
          <primitive object={geometry} attach="geometry" />
        </mesh>
      ))}
    </>
  )
}

async function buildings(bench: Bench, count: number): Promise<void> {
  const city = generateCity(Math.ceil(Math.sqrt(count / 12)))
  const data = city.buildings.slice(0, count)
  const work = `${data.length.toLocaleString('en')} buildings`
  const { state, show, draw } = await bench.fiber(createCamera(bench, city, 1.6))
  const ours = (props: kit.BuildingsProps<Building> = {}): ReactElement => (
    <kit.Geo origin={city.origin}>
      <kit.Buildings data={data} {...props} />
    </kit.Geo>
  )
  const measure = async (
    node: ReactElement,
  ): Promise<Record<'mount' | 'first' | 'script' | 'frame', number>> => {
    state.scene.traverse((object) => (object as THREE.Mesh).geometry?.dispose())
    show(null)
    const once = { runs: 1, warmUp: false }
    const mount = await bench.time(() => show(node), once)
    const first = mount + (await bench.time(draw, once))
    return { mount, first, script: await bench.scriptTime(draw), frame: await bench.time(draw) }
  }
  // Once unmeasured, or whichever goes first would pay for cold code alone.
  const few = data.slice(0, 300)
  await measure(<Extruded data={few} merged />)
  await measure(ours({ data: few }))
  const own = await measure(ours())
  const updates = {
    'render with inline props': await bench.time(() =>
      show(ours({ getHeight: (row) => row.properties.height })),
    ),
    'new values': await bench.time((run) => show(ours({ getValue: (_, row) => (row + run) % 97 }))),
    'new heights': await bench.time((run) => show(ours({ getHeight: (_, row) => 20 + ((row + run) % 9) }))),
  }
  const core = new Buildings<Building>()
  const mountCore = await bench.time(() => core.setOptions({ data, geo }), { runs: 1, warmUp: false })
  core.updateMatrixWorld()
  state.raycaster.setFromCamera(new THREE.Vector2(), state.camera)
  const pick = (): unknown => state.raycaster.intersectObject(core)
  const picks = {
    'first pick': await bench.time(pick, { runs: 1, warmUp: false }),
    pick: await bench.time(pick),
  }
  const merged = await measure(<Extruded data={data} merged />)
  const each = await measure(<Extruded data={data} />)
  state.scene.traverse((object) => (object as THREE.Mesh).geometry?.dispose())
  show(null)

  const isTarget = count === 10_000
  bench.report({
    work: `mount, ${work}`,
    ours: own.mount,
    peer: ['merged', merged.mount],
    atMost: isTarget ? 500 : undefined,
  })
  bench.report({ work: `mount and first frame, ${work}`, ours: own.first, peer: ['a mesh each', each.first] })
  bench.report({
    work: `script per frame, ${work}`,
    ours: own.script,
    peer: ['a mesh each', each.script],
    atLeastTimes: isTarget ? 10 : undefined,
  })
  bench.report({ work: `frame, ${work}`, ours: own.frame, peer: ['a mesh each', each.frame] })
  bench.report({
    work: `frame, ${work}`,
    ours: own.frame,
    peer: ['merged, no windows or edges', merged.frame],
  })
  for (const [name, time] of Object.entries({ 'mount in core': mountCore, ...updates, ...picks }))
    bench.report({ work: `${name}, ${work}`, ours: time })
}

async function dashboard(bench: Bench): Promise<void> {
  const city = generateCity()
  const { show, draw } = await bench.fiber(createCamera(bench, city))
  const { info } = bench.renderer
  show(<CityScene city={city} />)
  draw()
  const frame = await bench.time(draw)
  bench.report({ work: 'frame, city dashboard', ours: frame, atMost: bench.isSoftware ? undefined : 16 })
  bench.report({ work: 'script per frame, city dashboard', ours: await bench.scriptTime(draw) })
  info.autoReset = false
  info.reset()
  draw()
  bench.report({ work: 'city dashboard, bloom included', ours: info.render.calls, unit: 'draws', atMost: 59 })
  info.autoReset = true
  show(null)
}

export async function run(bench: Bench): Promise<void> {
  if (bench.wants('buildings')) for (const count of [1000, 10_000]) await buildings(bench, count)
  if (bench.wants('dashboard')) await dashboard(bench)
}
