import type { Camera, Material, Object3D, WebGLProgram, WebGLRenderer } from 'three'
import { KitObject } from '../kit-object.ts'
import { isEffect } from '../roles.ts'

/** What three's types leave out. */
type Program = WebGLProgram & { isReady(): boolean }

const NOT_READY = {}
const DELETE_POLL_MS = 50
const watched = new WeakSet<object>()
const viewCameras = new WeakSet<Camera>()
/** The cameras of passes that are drawn for some picture other than the view. */
const urgentPasses = new WeakSet<Camera>()
/** Set while a frame may leave things out. */
let requestFrame: (() => void) | undefined
let drawMayWait = false
let drawMustWait = false

/** Counts the draws that were left out, so that a pass which others build on can tell whether it was drawn. */
export let lateDraws = 0

/**
 * Until `requireShaders`, the kit's objects are left out of this camera's picture while their shaders are still
 * compiling, and `onLate` asks for another frame. Without the extension, three waits as ever.
 */
export function allowLateShaders(renderer: WebGLRenderer, camera: Camera, onLate: () => void): void {
  requestFrame = onLate
  viewCameras.add(camera)
  // A restored context has a new list of programs.
  const programs = renderer.info.programs as Program[]
  if (watched.has(programs)) return
  watched.add(programs)
  if (renderer.extensions.has('KHR_parallel_shader_compile')) watch(renderer, programs)
}

/** From now on a render waits for its shaders, and so is whole. */
export function requireShaders(): void {
  requestFrame = undefined
}

/** Says for which camera's draw a pass is about to run. It may be late only if that draw may. */
export function runPassFor(passCamera: Camera, camera: Camera): void {
  if (viewCameras.has(camera)) urgentPasses.delete(passCamera)
  else urgentPasses.add(passCamera)
}

/** Leaves out the next draw too, because what it reads has not been drawn. */
export function skipNextDraw(): void {
  drawMustWait = true
}

// Three starts a compile and waits for it within one draw, and only there is the exact variant known. The wait
// is in `getUniforms`, before any GL state is set, so that is where the draw is broken off.
function watch(renderer: WebGLRenderer, programs: Program[]): void {
  const isLive = (): boolean => renderer.info.programs === programs
  for (const program of programs) guard(program, isLive)
  Object.defineProperty(programs, 'push', {
    value: (program: Program) => Array.prototype.push.call(programs, guard(program, isLive)),
  })
  if (watched.has(renderer.getContext())) return
  watched.add(renderer.getContext())
  const draw = renderer.renderBufferDirect
  const redrawShadows = (): void => void (renderer.shadowMap.needsUpdate = true)
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    drawMayWait =
      requestFrame !== undefined && material !== scene?.overrideMaterial && mayWait(camera, material, object)
    try {
      draw.call(renderer, camera, scene, geometry, material, object, group)
    } catch (error) {
      if (error !== NOT_READY) throw error
      lateDraws++
      // Shadows may be set to draw only once. Three clears the flag when their pass ends.
      if (!scene) queueMicrotask(redrawShadows)
      requestFrame?.()
    } finally {
      drawMayWait = drawMustWait = false
    }
  }
}

/** @param isLive False once the program's context has been lost and restored. */
function guard(program: Program, isLive: () => boolean): Program {
  const { getUniforms, destroy } = program
  program.getUniforms = () => {
    if (drawMustWait || (drawMayWait && !program.isReady())) throw NOT_READY
    return getUniforms.call(program)
  }
  // Chromium raises a GL error if a program is deleted while it compiles.
  program.destroy = () => {
    if (!isLive()) return
    if (program.isReady()) destroy.call(program)
    else setTimeout(program.destroy, DELETE_POLL_MS)
  }
  return program
}

/** Only the kit's, and only in the view: an app may draw something of its own, or a reflection, just once. */
function mayWait(camera: Camera, material: Material, object: Object3D): boolean {
  // A pass of bloom, or a bake.
  if (!object.parent) return isEffect(object) && !urgentPasses.has(camera)
  if (!viewCameras.has(camera) && material !== object.customDepthMaterial) return false
  for (let at: Object3D | null = object; at; at = at.parent) if (at instanceof KitObject) return true
  return 'isKitMaterial' in material
}
