import { DirectionalLight, Mesh, MeshStandardMaterial, Scene } from 'three'
import { HeatField } from 'twinglow/core'
import { simulateValues } from '../../../stories/support/layouts.ts'
import { toReadings } from '../../support/heat-reference.ts'
import type { Bench } from '../harness.ts'
import { columns, mountFloor } from './floor.tsx'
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

export async function run(bench: Bench): Promise<void> {
  const { show, draw, camera, geometry, ref, floor, finishSolving } = await mountFloor(bench)

  /** In turns, so that both meet the same noise. */
  const frameTimes = async (data: ReturnType<typeof columns>): Promise<number[]> => {
    const times = [Infinity, Infinity]
    for (const turn of [0, 1, 0, 1]) {
      show(null)
      show(floor({ data, interpolation: turn ? 'kriging' : 'idw' }))
      finishSolving()
      times[turn] = Math.min(times[turn], await bench.time(draw, { runs: 5 }))
    }
    return times
  }

  // The loop's cost does not depend on the layout.
  const loopTimes = new Map<number, number>()
  for (const count of bench.wants('frame') ? [500, 10_000] : []) {
    const { positions, values } = columns('even', count)
    const scene = new Scene().add(new Mesh(geometry, loopMaterial(positions, values)), new DirectionalLight())
    loopTimes.set(count, await bench.time(() => bench.renderer.render(scene, camera), { seconds: 4 }))
  }

  for (const layout of ['even', 'clustered', 'strings'] as const) {
    let frameAt500 = NaN
    for (const count of bench.wants('frame') ? [500, 10_000, 100_000] : []) {
      const [idw, ours] = await frameTimes(columns(layout, count))
      const work = `Frame, ${count} sensors, ${layout}`
      bench.report({ work, ours, peer: ['our "idw"', idw], atLeastTimes: 1 })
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
    for (const interpolation of ['kriging', 'idw'] as const) {
      const index = (): HeatField => {
        const field = new HeatField()
        field.setOptions({ data, interpolation })
        field.valueAt([0, 0, 0])
        return field
      }
      const input = `"${interpolation}", 100000 sensors, ${layout}`
      // Kriging's is made between frames, so it holds up nothing.
      bench.report({
        work: `Index, ${input}`,
        ours: await bench.time(index),
        atMost: interpolation === 'idw' ? 250 : undefined,
      })
      bench.report({ work: `Memory, ${input}`, ours: await bench.megabytes(index), unit: 'MB', atMost: 64 })
    }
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
        finishSolving()
      })
      bench.report({ work: `New readings through ${way}, ${count} sensors, script`, ours })
    }
    const mount = (): void => {
      show(null)
      show(floor({ data: rows[0] }))
      finishSolving()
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
