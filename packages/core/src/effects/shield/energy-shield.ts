import { type Intersection, Matrix4, Ray, type Raycaster, type Texture, Vector3, Vector4 } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { type Point, requirePoint } from '../../data/point.ts'
import { EffectMesh } from '../../base/material/effect-mesh.ts'
import { geometryBox } from '../../base/boxes.ts'
import { ContentBounds } from '../../base/content-bounds.ts'
import { toOwnFrame } from '../effect-place.ts'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { declareRole } from '../../base/roles.ts'
import { ContactLine } from './contact-line.ts'
import { type EnergyShieldOptions, readShieldOptions } from './options.ts'
import { createShellGeometry } from './shell-geometry.ts'
import { MAX_RIPPLES, SHIELD_FRAGMENT, SHIELD_VERTEX } from './shield.glsl.ts'

const RIPPLE_SECONDS = 1.4
/** The noise repeats after this long. */
const DRIFT_SECONDS = 60
/** A default radius leaves this much room around the content. */
const CLEARANCE = 1.05

/** A dome or sphere of light. */
export class EnergyShield extends KitObject<EnergyShieldOptions> {
  /** Whether rays meet it. Off by default, so that it never takes a click from what is inside. */
  pickable = false
  private settings = readShieldOptions({})
  private readonly center = new Vector3()
  private readonly bounds = new ContentBounds()
  /** Oldest first. `start` is unknown until the next frame. */
  private hits: { point: Vector3; start?: number }[] = []
  /** What the shell and the contact line share. */
  private readonly look = {
    $color: { value: new Vector4() },
    $bottom: { value: 0 },
    $contact: { value: 0 },
    $glow: { value: 0 },
  }
  private readonly uniforms = {
    rim: { value: 0 },
    rimPower: { value: 1 },
    noise: { value: 0 },
    scan: { value: 0 },
    scanPhase: { value: 0 },
    drift: { value: 0 },
    hasCells: { value: false },
    hasScanMap: { value: false },
    scanMap: { value: null as Texture | null },
    ripples: { value: new Float32Array(MAX_RIPPLES * 4) },
    rippleCount: { value: 0 },
  }
  private readonly shell = new EffectMesh(createShellGeometry(), SHIELD_VERTEX, SHIELD_FRAGMENT, {
    ...this.look,
    ...this.uniforms,
  })
  private readonly contactLine = new ContactLine(this.shell, this.look)

  constructor() {
    super()
    this.add(this.shell)
    declareRole(this.shell, { moves: true })
    this.shell.onAfterRender = (renderer, scene, camera) => {
      if (this.settings.contact > 0) this.contactLine.draw(renderer, scene, camera)
    }
    this.shell.raycast = (raycaster, hits) => this.pick(raycaster, hits)
  }

  /** A ripple is news, and has to run its course. */
  get isEndless(): boolean {
    return this.hits.length === 0
  }

  setOptions(options: EnergyShieldOptions): void {
    const { look, uniforms, shell } = this
    const settings = readShieldOptions(options)
    if (settings.center != null) requirePoint('center', settings.center, settings.geo, this.center)
    linearColor('color', settings.color, look.$color.value)
    this.settings = settings
    look.$color.value.w *= settings.opacity
    // Just under the sphere, so that its lowest point is not cut off.
    look.$bottom.value = geometryBox(shell.geometry).min.y = settings.shape === 'dome' ? 0 : -1.0001
    look.$contact.value = settings.contact
    look.$glow.value = settings.glow
    shell.setGlow(settings.glow)
    for (const name of ['rim', 'rimPower', 'noise', 'scan'] as const) uniforms[name].value = settings[name]
    uniforms.hasCells.value = settings.pattern === 'hexagon'
    uniforms.scanMap.value = settings.scanMap ?? null
    uniforms.hasScanMap.value = Boolean(settings.scanMap)
    this.bounds.invalidate()
    // Placed at once if it can be, so that a viewer with nothing else to frame sees its real size.
    if (settings.radius) this.place()
    this.requestFrame()
  }

  /** Sends a ripple from the place on the surface that is nearest to `point`. The latest eight are shown. */
  hit(point: Point): void {
    const { settings, hits } = this
    hits.push({ point: toOwnFrame(this, requirePoint('point', point, settings.geo), settings) })
    if (hits.length > MAX_RIPPLES) hits.shift()
    this.requestMotion()
  }

  update(time: number): void {
    const { settings, uniforms } = this
    this.updateRipples(time)
    if (!isShown(this)) return
    this.place()
    this.contactLine.nextFrame()
    uniforms.scanPhase.value = phaseAt(time, settings.scanDuration)
    uniforms.drift.value = phaseAt(time, DRIFT_SECONDS) * 2 * Math.PI
    if (settings.scan > 0 || settings.noise > 0 || this.hits.length > 0) this.requestMotion()
  }

  dispose(): void {
    this.shell.dispose()
    this.contactLine.dispose()
  }

  private place(): void {
    const { settings, bounds } = this
    const { position, scale } = this.shell
    const isAlone = this.children.length === 1
    const hasCenter = settings.center != null
    if (!settings.radius || !(hasCenter || isAlone)) bounds.update((isAlone && this.parent) || this, this)
    if (hasCenter) toOwnFrame(this, position.copy(this.center), settings)
    else if (isAlone || bounds.box.isEmpty()) position.set(0, 0, 0)
    else if (settings.shape === 'dome') bounds.box.getCenter(position).setY(bounds.box.min.y)
    else bounds.box.getCenter(position)
    scale.setScalar(settings.radius ?? (bounds.reachFrom(position, true) * CLEARANCE || 1))
  }

  private updateRipples(time: number): void {
    const { ripples, rippleCount } = this.uniforms
    for (const hit of this.hits) hit.start ??= time
    this.hits = this.hits.filter(({ start }) => time >= start! && time - start! < RIPPLE_SECONDS)
    rippleCount.value = this.hits.length
    this.hits.forEach(({ point, start }, index) => {
      direction.subVectors(point, this.shell.position)
      if (direction.lengthSq() === 0) direction.y = 1
      ripples.value.set([...direction.normalize(), (time - start!) / RIPPLE_SECONDS], index * 4)
    })
  }

  private pick(raycaster: Raycaster, hits: Intersection[]): void {
    if (!this.pickable || !isShown(this)) return
    const { matrixWorld } = this.shell
    const ray = new Ray().copy(raycaster.ray).applyMatrix4(new Matrix4().copy(matrixWorld).invert())
    const middle = -ray.origin.dot(ray.direction)
    const half = Math.sqrt(1 - ray.at(middle, direction).lengthSq())
    for (const along of [middle - half, middle + half]) {
      const point = ray.at(along, new Vector3())
      if (!(along > 0 && point.y >= this.look.$bottom.value)) continue
      const distance = point.applyMatrix4(matrixWorld).distanceTo(raycaster.ray.origin)
      if (distance >= raycaster.near && distance <= raycaster.far)
        return void hits.push({ distance, point, object: this.shell })
    }
  }
}

const direction = /* @__PURE__ */ new Vector3()
