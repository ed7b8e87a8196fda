import { HeatmapLayer } from '@deck.gl/aggregation-layers'
import { OrthographicView } from '@deck.gl/core'
import { createRef } from 'react'
import { Mesh, OrthographicCamera, PerspectiveCamera, PlaneGeometry, ShaderMaterial } from 'three'
import { TerrainHeatmap } from 'twinglow'
import { TerrainHeatmap as CoreTerrain } from 'twinglow/core'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { seededRandom } from '../../../stories/support/random.ts'
import type { Bench } from '../harness.ts'
import { fastestDeck } from './deck.ts'
import { sensorLoop } from './sensor-loop.ts'

/** One unit is one pixel. deck.gl's 512² texture then spans the whole site, and the reach is 5% of its side. */
const SIDE = 1024
const RADIUS = SIDE * 0.05

function scatter(count: number, seed: number): { positions: Float32Array; values: Float32Array } {
  const random = seededRandom(seed)
  const positions = new Float32Array(count * 3).map((_, i) => (i % 3 === 1 ? 0 : (random() - 0.5) * SIDE))
  return { positions, values: new Float32Array(count).map(random) }
}

async function newData(bench: Bench): Promise<void> {
  const camera = new OrthographicCamera(
    -bench.width / 2,
    bench.width / 2,
    bench.height / 2,
    -bench.height / 2,
    1,
    2000,
  )
  camera.position.y = 1000
  camera.up.set(0, 0, -1)
  camera.lookAt(0, 0, 0)
  const { show, draw } = await bench.fiber(camera)
  const ref = createRef<CoreTerrain>()
  const time = (props: (turn: number) => object): Promise<number> =>
    bench.time((turn) => {
      show(<TerrainHeatmap ref={ref} transition={0} {...props(turn & 1)} />)
      draw()
    })

  for (const [count, atLeastTimes] of [
    [500, 2],
    [100_000, 5],
    [1_000_000, 10],
  ]) {
    if (!bench.wants(`new ${count}`)) continue
    const sets = [1, 2].map((seed) => scatter(count, seed))
    const planar = sets.map(({ positions }) =>
      positions.map((_, i) => (i % 3 === 1 ? positions[i + 1] : i % 3 ? 0 : positions[i])),
    )
    const layer = (turn: number): HeatmapLayer => {
      const attributes = {
        getPosition: { value: planar[turn], size: 3 },
        getWeight: { value: sets[turn].values, size: 1 },
      }
      return new HeatmapLayer({
        id: 'heat',
        data: { length: count, attributes },
        radiusPixels: RADIUS,
        weightsTextureSize: 512,
      })
    }
    const view = { views: new OrthographicView(), initialViewState: { target: [0, 0, 0], zoom: 0 } }
    const peer = await fastestDeck(bench, view, (drawDeck) =>
      bench.time((turn) => drawDeck([layer(turn & 1)])),
    )

    const density = { interpolation: 'density', radius: RADIUS }
    const flat = await time((turn) => ({ ...density, height: 0, data: sets[turn] }))
    bench.report({
      work: `New data to screen, flat density, ${count} points as columns`,
      ours: flat,
      peer,
      atLeastTimes,
    })
    const raised = await time((turn) => ({ ...density, data: sets[turn] }))
    bench.report({ work: `The same, raised`, ours: raised, peer })
    const rows = sets.map(({ positions, values }) =>
      Array.from(values, (value, i) => ({ position: [positions[i * 3], positions[i * 3 + 2]], value })),
    )
    bench.report({
      work: `The same, raised, as rows`,
      ours: await time((turn) => ({ ...density, data: rows[turn] })),
      peer,
    })
    for (const interpolation of ['idw', 'peaks']) {
      bench.report({
        work: `New data to screen, "${interpolation}", ${count} points`,
        ours: await time((turn) => ({ interpolation, data: sets[turn] })),
      })
      const ours = await bench.time((turn) => {
        ref.current!.setValues(sets[turn & 1].values)
        draw()
      })
      bench.report({ work: `New readings through the ref, "${interpolation}", ${count} points`, ours })
    }
    show(null)
  }
}

async function memory(bench: Bench): Promise<void> {
  const data = scatter(1_000_000, 1)
  for (const interpolation of ['density', 'idw', 'peaks'] as const) {
    const ours = await bench.megabytes(() => {
      const terrain = new CoreTerrain()
      terrain.setOptions({ data, interpolation })
      return terrain
    })
    bench.report({ work: `Memory, "${interpolation}", 1000000 points`, ours, unit: 'MB', atMost: 100 })
  }
}

async function frame(bench: Bench): Promise<void> {
  const camera = new PerspectiveCamera(35, 16 / 9, 1, 500)
  camera.position.set(0, 85, 110)
  camera.lookAt(0, 0, 0)
  const positions = simulateLayout('plane', 500)
  const values = simulateValues(positions)
  const { show, draw } = await bench.fiber(camera)
  const { uniforms, glsl } = sensorLoop(positions, values)
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: `${glsl} varying vec3 color;
      void main() {
        float share = loopHeat(position);
        color = loopColor(share);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position.x, share * 13.0, position.z, 1.0);
      }`,
    fragmentShader: 'varying vec3 color; void main() { gl_FragColor = vec4(color, 1.0); }',
  })
  const bounds = [-50, -50, 50, 50]
  // By default the finest cells here are 1/512 of the side too.
  show(<primitive object={new Mesh(new PlaneGeometry(100, 100, 512, 512).rotateX(-Math.PI / 2), material)} />)
  const peer = await bench.time(draw)
  for (const resolution of [512, undefined]) {
    show(<TerrainHeatmap data={{ positions, values }} bounds={bounds} resolution={resolution} />)
    const work = `Frame, 500 points, ${resolution ? 'even mesh of 512²' : 'default mesh'}`
    bench.report({
      work,
      ours: await bench.time(draw),
      peer: ['loop per vertex, 512²', peer],
      atLeastTimes: 10,
    })
  }
  for (const variant of ['points', 'columns', 'discs'] as const) {
    show(<TerrainHeatmap data={{ positions, values }} bounds={bounds} variant={variant} />)
    bench.report({ work: `Frame, 500 points, "${variant}"`, ours: await bench.time(draw) })
  }
  show(null)
}

export async function run(bench: Bench): Promise<void> {
  if (bench.wants('frame')) await frame(bench)
  await newData(bench)
  if (bench.wants('memory')) await memory(bench)
}
