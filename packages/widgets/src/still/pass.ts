import {
  type Camera,
  Color,
  type Object3D,
  type Scene,
  Vector2,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { flatten } from '#core/base/flatten.ts'

/** What a frame is drawn with. */
export interface View {
  renderer: WebGLRenderer
  scene: Scene
  camera: Camera
}

export const sizeOf = ({ renderer }: View): Vector2 => renderer.getDrawingBufferSize(new Vector2())

/** Makes a target, or the canvas, current and clears it. The renderer's own clear colour is the user's. */
export function startOn({ renderer }: View, target: WebGLRenderTarget | null, clearsDepth = true): void {
  const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()]
  renderer.setRenderTarget(target)
  renderer.state.buffers.color.setMask(true)
  renderer.state.buffers.depth.setMask(true)
  renderer.setClearColor(0, 0)
  renderer.clear(true, clearsDepth)
  renderer.setClearColor(color, alpha)
}

/**
 * Draws some of a scene's objects over what is there, with none of its background or hooks.
 * @param isSolid They are all of the solids: three may sort them, and draw the shadows that they cast. Others are drawn as listed.
 */
export function drawSome({ renderer, scene, camera }: View, members: Object3D[], isSolid = false): void {
  const undos = [
    flatten(scene, members),
    assignForNow(scene, { background: null, onAfterRender() {} }),
    assignForNow(renderer, { autoClear: false, sortObjects: isSolid }),
    assignForNow(renderer.shadowMap, { autoUpdate: isSolid && renderer.shadowMap.autoUpdate }),
  ]
  try {
    renderer.render(scene, camera)
  } finally {
    for (const undo of undos) undo()
  }
}
