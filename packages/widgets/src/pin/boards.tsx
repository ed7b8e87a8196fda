import type { RootStore } from '@react-three/fiber'
import { type Root, createRoot } from 'react-dom/client'
import type { Layer } from '#core/contract/layer.ts'
import type { AnyModel } from '#core/model/model.ts'
import { isModel } from '../camera/solids.ts'
import type { ViewerState } from '../viewer/viewer-state.ts'
import { PinBoard, type PinScene } from './pin-board.ts'
import { PinLayer } from './pin-layer.tsx'

/** Fiber picks, and controls start to move, on these. */
const SCENE_INPUT = ['pointerdown', 'click', 'dblclick', 'contextmenu', 'wheel']

const boards = /* @__PURE__ */ new WeakMap<object, PinBoard>()

function viewerBoard(viewer: ViewerState): PinBoard {
  const board = new PinBoard(() => {
    const { stage, error, hasContent } = viewer.flags
    // Before its first content, the camera has framed nothing.
    if (!stage || error || !(hasContent || viewer.readyStage)) return undefined
    const { scene, camera } = stage.store.getState()
    return { scene, camera, layers: viewer.layers, models: [...viewer.models], isLoading: !viewer.readyStage }
  })
  // An error hides the picture and runs no frame. The board lives as long as the viewer does.
  viewer.changed.subscribe(board.refresh)
  board.changed.subscribe(() => {
    if (!viewer.flags.pinLayer) viewer.set({ pinLayer: <PinLayer board={board} viewer={viewer} /> })
  })
  return board
}

/** Nothing keeps lists for a plain canvas, so its layers and models are looked for. */
function searchScene(store: RootStore): PinScene {
  const { scene, camera } = store.getState()
  const [layers, models]: [Layer[], AnyModel[]] = [[], []]
  scene.traverse((object) => {
    if ('placeOfRow' in object) layers.push(object as Layer)
    if (isModel(object)) models.push(object)
  })
  const isLoading =
    layers.some(({ dataset }) => dataset.isLoading) ||
    models.some(({ assembly }) => !assembly.content.parts.hasArrived)
  return { scene, camera, layers, models, isLoading }
}

/** It has one React root beside the canvas, for as long as it has pins. */
function canvasBoard(store: RootStore): PinBoard {
  const board = new PinBoard(() => searchScene(store))
  let mounted: { root: Root; element: HTMLElement } | undefined
  const follow = (): void => {
    if (board.pins.size === 0) {
      mounted?.root.unmount()
      mounted?.element.remove()
      mounted = undefined
    } else if (!mounted) {
      const canvas = store.getState().gl.domElement
      const element = canvas.ownerDocument.createElement('div')
      for (const type of SCENE_INPUT) element.addEventListener(type, (event) => event.stopPropagation())
      canvas.after(element)
      mounted = { element, root: createRoot(element) }
      mounted.root.render(<PinLayer board={board} />)
    }
  }
  // React unmounts no root while it commits another.
  board.changed.subscribe(() => queueMicrotask(follow))
  return board
}

/** The one board of a viewer, or else of a plain canvas. */
export function boardOf(viewer: ViewerState | undefined, store: RootStore): PinBoard {
  const owner = viewer ?? store
  if (!boards.has(owner)) boards.set(owner, viewer ? viewerBoard(viewer) : canvasBoard(store))
  return boards.get(owner)!
}
