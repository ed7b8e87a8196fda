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

/** Makes a target, or the canvas, current and wholly clear. The renderer's own clear colour is the user's. */
export function startOn({ renderer }: View, target: WebGLRenderTarget | null): void {
  const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()]
  renderer.setRenderTarget(target)
  renderer.state.buffers.color.setMask(true)
  renderer.state.buffers.depth.setMask(true)
  renderer.setClearColor(0, 0)
  renderer.clear()
  renderer.setClearColor(color, alpha)
}

/**
 * Draws some of a scene's objects over what is there, with none of its background or hooks.
 * @param isInOrder They are drawn as they are listed, and not as three would sort them.
 */
export function drawSome({ renderer, scene, camera }: View, members: Object3D[], isInOrder = false): void {
  const undos = [
    flatten(scene, members),
    assignForNow(scene, { background: null, onAfterRender() {} }),
    assignForNow(renderer, { autoClear: false, sortObjects: !isInOrder }),
  ]
  try {
    renderer.render(scene, camera)
  } finally {
    for (const undo of undos) undo()
  }
}
