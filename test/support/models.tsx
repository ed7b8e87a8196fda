import { createRef } from 'react'
import { BoxGeometry, Group, Mesh, MeshStandardMaterial } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { HeatmapModel } from 'twinglow'
import { fromAbove, mountScene } from './scene.tsx'

export const RED = [255, 0, 0, 255]
export const BLUE = [0, 0, 255, 255]
export const GREEN = [0, 255, 0, 255]
export const CLEAR = [0, 0, 0, 0]

/** Props that paint everything one colour: 0 is blue and 1 is red. */
export const allOver = (value = 1) => ({
  data: [{ position: [0, 0, 0], value }],
  radius: Infinity,
  domain: [0, 1],
  colors: ['#00f', '#f00'],
  shading: 0,
})

export const fileUrl = (content: BlobPart) => URL.createObjectURL(new Blob([content]))

export const glbUrl = async (object) => fileUrl(await new GLTFExporter().parseAsync(object, { binary: true }))

/** Where the parts of `pumps` are. three's loader rewrites each of these names. */
export const PUMPS = {
  'Pump 1.a': [-2, 0, -2],
  'Pump 2.a': [2, 0, -2],
  'Tank [3]': [-2, 0, 2],
  'Tank [4]': [2, 0, 2],
}

/** Four green boxes of side 2, the pumps in a group. `Tank [4]` is mirrored. */
export function pumps() {
  const geometry = new BoxGeometry(2, 2, 2, 4, 4, 4)
  const material = new MeshStandardMaterial({ color: 'black', emissive: '#0f0', metalness: 1 })
  const group = Object.assign(new Group(), { name: 'All pumps' })
  const root = new Group().add(group)
  for (const [name, position] of Object.entries(PUMPS)) {
    const mesh = Object.assign(new Mesh(geometry, material), { name })
    mesh.position.fromArray(position)
    if (name === 'Tank [4]') mesh.scale.x = -1
    ;(name.startsWith('Pump') ? group : root).add(mesh)
  }
  return root
}

/** Mounts a `<HeatmapModel>`, seen from above unless `options` say otherwise, and waits for its model. */
export async function mountModel(props, options = {}) {
  const ref = createRef()
  const element = (more) => <HeatmapModel ref={ref} {...allOver()} {...props} {...more} />
  const scene = await mountScene(element(), { ...fromAbove(8), flat: true, ...options })
  await scene.until(() => ref.current?.model)
  return {
    scene,
    model: ref.current,
    change: (more) => scene.rerender(element(more)),
    /** The colour at each of `PUMPS`. */
    colors() {
      const picture = scene.picture()
      return Object.values(PUMPS).map((point) => picture.at(...scene.project(point)))
    },
  }
}
