import { createRef } from 'react'
import { DirectionalLight, Mesh, MeshStandardMaterial, PerspectiveCamera, PlaneGeometry, Scene } from 'three'
import { HeatmapModel } from 'twinglow'
import { HeatField, type HeatmapModel as CoreModel } from 'twinglow/core'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { toReadings } from '../../support/heat-reference.ts'
import type { Bench } from '../harness.ts'
import { sensorLoop } from './sensor-loop.ts'

function loopMaterial(positions: Float64Array, values: Float64Array): MeshStandardMaterial {
  const { uniforms, glsl } = sensorLoop(positions, values)
  const material = new MeshStandardMaterial()
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    const vertex = shader.vertexShader.replace('#include <fog_vertex>', 'point = position;')
    const fragment = shader.fragmentShader.replace(
      '#include <color_fragment>',
      'diffuseColor.rgb = loopColor(loopHeat(point));',
    )
    shader.vertexShader = `varying vec3 point;\n${vertex}`
    shader.fragmentShader = `varying vec3 point;\n${glsl}\n${fragment}`
  }
  return material
}

/** A lit floor that fills the picture, 1 unit above the bottom of the sensors' hall. */
export async function run(bench: Bench): Promise<void> {
  const camera = new PerspectiveCamera(40, 16 / 9, 1, 500)
  camera.position.set(0, 76, 1)
  camera.lookAt(0, 0, 0)
  const geometry = new PlaneGeometry(100, 60).rotateX(-Math.PI / 2).translate(0, 1, 0)
  const material = new MeshStandardMaterial()
  const { show, draw } = await bench.fiber(camera)
  const ref = createRef<CoreModel>()
  const floor = (props: object) => (
    <HeatmapModel ref={ref} {...props}>
      <directionalLight />
      <mesh geometry={geometry} material={material} dispose={null} />
    </HeatmapModel>
  )
  const columns = (layout: Parameters<typeof simulateLayout>[0], count: number) => {
    const positions = simulateLayout(layout, count, 2027)
    return { positions, values: simulateValues(positions) }
  }

  // The loop's cost does not depend on the layout.
  const loopTimes = new Map<number, number>()
  for (const count of bench.wants('frame') ? [500, 10_000] : []) {
    const { positions, values } = columns('even', count)
    const scene = new Scene().add(new Mesh(geometry, loopMaterial(positions, values)), new DirectionalLight())
    loopTimes.set(
      count,
      await bench.time(() => bench.renderer.render(scene, camera), { warmUp: count === 500, seconds: 4 }),
    )
  }

  for (const layout of ['even', 'clustered', 'strings'] as const) {
    let frameAt500 = NaN
    for (const count of bench.wants('frame') ? [500, 10_000, 100_000] : []) {
      show(null)
      show(floor({ data: columns(layout, count) }))
      const ours = await bench.time(draw)
      const work = `Frame, ${count} sensors, ${layout}`
      if (count === 500) frameAt500 = ours
      if (count === 100_000) bench.report({ work, ours, atMost: frameAt500 * 2 })
      else
        bench.report({
          work,
          ours,
          peer: ['loop', loopTimes.get(count)!],
          atLeastTimes: count === 500 ? 10 : 200,
        })
    }
    if (!bench.wants('index')) continue
    const data = columns(layout, 100_000)
    const index = (): HeatField => {
      const field = new HeatField()
      field.setOptions({ data })
      return field
    }
    bench.report({ work: `Index, 100000 sensors, ${layout}`, ours: await bench.time(index), atMost: 250 })
    bench.report({
      work: `Memory, 100000 sensors, ${layout}`,
      ours: await bench.megabytes(index),
      unit: 'MB',
      atMost: 64,
    })
  }

  for (const count of bench.wants('update') ? [500, 100_000] : []) {
    const { positions } = columns('even', count)
    const readings = [0, 1].map((time) => simulateValues(positions, time))
    const rows = readings.map((values) => toReadings(positions, values))
    const ways: Record<string, (turn: number) => void> = {
      'the ref': (turn) => ref.current!.setValues(readings[turn]),
      rows: (turn) => show(floor({ data: rows[turn], transition: 0 })),
      columns: (turn) => show(floor({ data: { positions, values: readings[turn] }, transition: 0 })),
    }
    for (const [way, write] of Object.entries(ways)) {
      show(floor({ data: rows[0], transition: 0 }))
      const ours = await bench.time((turn) => {
        write(turn & 1)
        ref.current!.update(0)
      })
      bench.report({ work: `New readings through ${way}, ${count} sensors, script`, ours })
    }
    const mount = (): void => {
      show(null)
      show(floor({ data: rows[0] }))
      draw()
    }
    bench.report({ work: `Mount and first frame, ${count} rows`, ours: await bench.time(mount) })
  }

  for (const interpolation of bench.wants('kinds') ? ['nearest', 'peaks', 'density'] : []) {
    for (const count of [500, 100_000]) {
      show(floor({ data: columns('even', count), interpolation, transition: 0 }))
      bench.report({ work: `Frame, "${interpolation}", ${count} sensors`, ours: await bench.time(draw) })
    }
  }
  show(null)
}
