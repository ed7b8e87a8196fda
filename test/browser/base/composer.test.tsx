import { BoxGeometry, Mesh, MeshBasicMaterial, MeshStandardMaterial, ShaderMaterial } from 'three'
import { expect, test } from 'vitest'
import { Painter } from '#core/base/material/painter.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

/** A coat that runs one statement on the final colour. */
const coat = (order, output, amount = 0) => ({
  order,
  shader: { declarations: 'uniform float $amount;', output },
  uniforms: { $amount: { value: amount } },
  viewToFrame: (camera, target) => target.copy(camera.matrixWorld),
})

async function mountBox(material) {
  const mesh = new Mesh(new BoxGeometry(2, 2, 2), material)
  const scene = await mountScene(<primitive object={mesh} />, { ...fromAbove(4), flat: true })
  return { mesh, scene, center: () => scene.picture().at(64, 64) }
}

test.each([
  [0, 1],
  [1, 0],
])(
  "coats stack on a user's own patch in their own order, when painted in order %i, %i",
  async (first, second) => {
    const base = new MeshBasicMaterial({ color: 'black' })
    base.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace(
        '#include <color_fragment>',
        'diffuseColor.b = 1.0;',
      )
    }
    const { mesh, center } = await mountBox(base)
    const painters = [
      coat(0, 'gl_FragColor.r = $amount;', 0.8),
      coat(1, 'gl_FragColor.r *= $amount;', 0.5),
    ].map((each) => new Painter(each))
    painters[first].paint(mesh)
    painters[second].paint(mesh)
    expect(center()).toEqual([102, 0, 255, 255])
    painters[1].clear()
    expect(center()).toEqual([204, 0, 255, 255])
    painters[0].clear()
    expect(mesh.material).toBe(base)
    expect(center()).toEqual([0, 0, 255, 255])
  },
)

test('a painted mesh follows changes to its material, and a replaced one is painted too', async () => {
  const base = new MeshBasicMaterial({ color: 'black' })
  const before = JSON.stringify(base)
  const { mesh, center } = await mountBox(base)
  const painter = new Painter(coat(0, 'gl_FragColor.r = 1.0;'))
  painter.paint(mesh)
  expect(center()).toEqual([255, 0, 0, 255])
  expect(JSON.stringify(base)).toBe(before)
  base.color.set('lime')
  expect(center()).toEqual([255, 255, 0, 255])
  const other = (mesh.material = new MeshStandardMaterial({ emissive: 'blue' }))
  painter.paint(mesh)
  expect(center()).toEqual([255, 0, 255, 255])
  painter.clear()
  expect(mesh.material).toBe(other)
})

test('a patch that removes an anchor and a hand-written shader are left as they are', async () => {
  const base = new MeshBasicMaterial({ color: 'blue' })
  base.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <colorspace_fragment>', '')
  }
  const { mesh, center } = await mountBox(base)
  const painter = new Painter(coat(0, 'gl_FragColor.r = 1.0;'))
  painter.paint(mesh)
  expect(center()).toEqual([0, 0, 255, 255])
  const handWritten = (mesh.material = new ShaderMaterial())
  painter.paint(mesh)
  expect(mesh.material).toBe(handWritten)
})
