import { type Object3D, Vector4 } from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { screenArea } from '#core/base/boxes.ts'
import { flatten } from '#core/base/flatten.ts'
import { keepsDepth, testDepth } from '#core/base/material/canvas-depth.ts'
import type { Drawable } from '#core/base/material/coat-stacks.ts'
import type { Coat } from '#core/base/material/coat.ts'
import { FirstDraw } from '#core/base/material/first-draw.ts'
import { type KeptSurfaces, setKeptSurfaces } from '#core/base/material/kept-surfaces.ts'
import { SurfaceLight } from '#core/base/material/surface-light.ts'
import type { Changes } from './changes.ts'
import { KeptLayer } from './kept-layer.ts'
import { Look } from './look.ts'
import { type View, drawSome, sizeOf } from './pass.ts'
import { type Plan, isSkin } from './plan.ts'
import { ShapePass } from './shape-pass.ts'

/** The pictures of what is still in one scene: each is drawn again only where it is out of date. */
export class KeptPicture {
  private readonly shapePass = new ShapePass()
  readonly look = new Look(this.shapePass)
  private readonly solids = new KeptLayer()
  private readonly runs: KeptLayer[] = []
  private readonly lights = new Map<Coat, SurfaceLight>()
  /** Its hook is the first that a render calls, when three has listed the draws. */
  private readonly onceListed = new FirstDraw(() => (this.restoreTree(), false))
  private restoreTree = (): void => {}

  /** Brings the pictures up to date, and returns whether the solids may have other shapes. */
  update(view: View, plan: Plan, changes: Changes, isNewView: boolean): boolean {
    const { renderer, scene, camera } = view
    const { solids, look } = this
    const isChanged = solids.hasChanged((watch) => {
      watch.noteLighting(renderer, scene, plan.lights)
      watch.noteObjects(plan.solids, changes.painters)
    })
    if (changes.isWhole || isChanged) look.hasGround = false
    const isReshaped = changes.isWhole || isChanged || isNewView
    const lists = plan.rest.filter((step) => Array.isArray(step))
    const isRecolored = this.matchRuns(lists, changes) || isReshaped || changes.isRecolored
    if (plan.preludes.length > 0 && (isRecolored || plan.hasMovingDepth)) drawSome(view, plan.preludes)

    if (plan.solids.length === 0) solids.freePixels()
    else if (isReshaped) {
      solids.shapes.setSize(...sizeOf(view).toArray())
      this.shapePass.draw(view, plan, solids.shapes)
      look.passes = 0
    }
    if (isRecolored) this.drawColors(view, plan, lists, undefined)
    else if (!changes.box.isEmpty())
      this.drawColors(view, plan, lists, screenArea(changes.box, camera, new Vector4()))
    return isReshaped
  }

  refineLook(view: View, plan: Plan): void {
    const undo = assignForNow(view.renderer, { autoClear: false })
    try {
      this.look.refine(view, plan, this.solids.shapes)
    } finally {
      undo()
    }
  }

  /** Draws the frame: the kept pictures, each in its place among what moves. `strength` is that of the look, 0..1. */
  compose(view: View, plan: Plan, strength: number): void {
    const { renderer, scene, camera } = view
    const { solids, runs } = this
    solids.uniforms.look.value = this.look.texture
    solids.uniforms.strength.value = strength
    const surfaces = this.lightSurfaces(view, plan)
    const kept =
      plan.solids.length > 0 ? [strength > 0 ? solids.shaded : solids.unshaded, ...surfaces.lights] : []
    let run = 0
    const rest = plan.rest.flatMap((step): Object3D[] => {
      if (!Array.isArray(step)) return [step]
      const { colors, depths, skin, hasDepth, uniforms } = runs[run++]
      if (!step.every(isSkin)) return hasDepth ? [colors, depths] : [colors]
      uniforms.solidDepths.value = kept.length > 0 ? surfaces.depths : uniforms.depths.value
      return [skin]
    })
    this.onceListed.trigger.layers.enableAll()
    const members = [this.onceListed.trigger, ...plan.lights, ...plan.backdrops, ...kept, ...rest]
    // A hook, such as a mirror's, may walk or draw the scene, and must find it whole.
    const undos = [
      flatten(scene, members),
      assignForNow(renderer, { sortObjects: false }),
      assignForNow(renderer.shadowMap, { autoUpdate: false }),
    ]
    this.restoreTree = () => undos.splice(0).forEach((undo) => undo())
    setKeptSurfaces(scene, surfaces)
    renderer.setRenderTarget(null)
    try {
      renderer.render(scene, camera)
    } finally {
      this.restoreTree()
    }
  }

  /** Call when all of the frame is drawn, halos included. */
  endFrame(): void {
    for (const layer of [this.solids, ...this.runs]) layer.endFrame()
  }

  /** Frees all memory. The next `update` must be told that anything has changed. */
  dispose(): void {
    const { solids, shapePass, look, onceListed, runs, lights } = this
    for (const part of [solids, shapePass, look, onceListed, ...runs.splice(0), ...lights.values()])
      part.dispose()
    lights.clear()
  }

  /** Gives each run of see-through things a layer, and returns whether any has changed. */
  private matchRuns(lists: Drawable[][], { painters }: Changes): boolean {
    for (const unused of this.runs.splice(lists.length)) unused.dispose()
    const changed = lists.filter((members, index) =>
      (this.runs[index] ??= new KeptLayer()).hasChanged((watch) => watch.noteObjects(members, painters)),
    )
    return changed.length > 0
  }

  private drawColors(
    view: View,
    { lights, solids }: Plan,
    lists: Drawable[][],
    area: Vector4 | undefined,
  ): void {
    const { renderer } = view
    if (lists.length > 0) testDepth(renderer)
    if (!area) lists.forEach((members, index) => this.runs[index].drawDepths(view, members, lights))
    if (solids.length > 0)
      this.solids.drawColors(view, [...lights, ...solids], { isSolid: true, clearsDepth: true, area })
    // The canvas's own depth gives antialiased edges. Where it is lost at a copy, the kept depths stand in.
    const depths = solids.length > 0 ? [this.solids.depths] : []
    lists.forEach((members, index) => {
      const layer = this.runs[index]
      const clearsDepth = depths.length === 0 || !keepsDepth(renderer)
      layer.drawColors(view, [...lights, ...(clearsDepth ? depths : []), ...members], {
        isSolid: false,
        clearsDepth,
        area,
      })
      if (layer.hasDepth) depths.push(layer.depths)
    })
  }

  private lightSurfaces({ camera }: View, { solids, overlays }: Plan): KeptSurfaces {
    for (const [coat, light] of this.lights) {
      if (overlays.includes(coat) && light.shader === coat.shader) continue
      light.dispose()
      this.lights.delete(coat)
    }
    for (const coat of overlays) if (!this.lights.has(coat)) this.lights.set(coat, new SurfaceLight(coat))
    const { texture: shapes, depthTexture: depths } = this.solids.shapes
    const lights = overlays.map((coat) => this.lights.get(coat)!)
    const surfaces = {
      camera,
      objects: new Set(solids),
      colors: this.solids.uniforms.colors.value,
      depths,
      shapes,
      lights,
    }
    lights.forEach((light, index) => light.aim(surfaces, 1 << index))
    return surfaces
  }
}
