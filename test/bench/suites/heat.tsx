import { DirectionalLight, Mesh, MeshStandardMaterial, PerspectiveCamera, PlaneGeometry, Scene } from 'three'
import { HeatField } from 'twinglow/core'
import { HeatLayer } from '#core/heat/heat-layer.ts'
import { Painter } from '#core/material/painter.ts'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import type { Bench } from '../harness.ts'
import { sensorLoop } from './sensor-loop.ts'

function loopMaterial(positions: Float64Array, values: Float64Array): MeshStandardMaterial {
  const { uniforms, glsl } = sensorLoop(positions, values)
  const material = new MeshStandardMaterial()
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    shader.vertexShader = `varying vec3 point;\n${shader.vertexShader.replace('#include <fog_vertex>', 'point = position;')}`
    shader.fragmentShader = `varying vec3 point;\n${glsl}\n${shader.fragmentShader.replace('#include <color_fragment>', 'diffuseColor.rgb = loopColor(loopHeat(point));')}`
  }
  return material
}

export async function run(bench: Bench): Promise<void> {
  const camera = new PerspectiveCamera(40, 16 / 9, 1, 500)
  camera.position.set(0, 76, 1)
  camera.lookAt(0, 0, 0)
  const geometry = new PlaneGeometry(100, 60).rotateX(-Math.PI / 2).translate(0, 1, 0)
  const frame = (mesh) => {
    const scene = new Scene().add(mesh, new DirectionalLight())
    return bench.time(() => bench.renderer.render(scene, camera))
  }
  bench.report({ work: 'plain', ours: await frame(new Mesh(geometry, new MeshStandardMaterial())) })
  let peer
  for (const layout of ['even', 'plane', 'clustered', 'strings'] as const) {
    for (const count of [1, 500, 10_000, 100_000]) {
      if (!bench.wants(`${layout} ${count}`)) continue
      const positions = simulateLayout(layout, count)
      const values = simulateValues(positions)
      const mesh = new Mesh(geometry, new MeshStandardMaterial())
      const field = new HeatField()
      field.setOptions({ data: { positions, values } })
      new Painter(new HeatLayer(field)).paint(mesh)
      if (count === 500) peer ??= await frame(new Mesh(geometry, loopMaterial(positions, values)))
      bench.report({
        work: `frame, ${count}, ${layout}`,
        ours: await frame(mesh),
        peer: peer && ['loop', peer],
      })
    }
  }
}
