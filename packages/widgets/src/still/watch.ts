import {
  type BufferAttribute,
  type Camera,
  type InstancedBufferGeometry,
  type InstancedMesh,
  type InterleavedBufferAttribute,
  type Light,
  Material,
  Object3D,
  type Scene,
  type SkinnedMesh,
  type SpotLight,
  type Texture,
  Vector2,
  type WebGLRenderer,
} from 'three'
import { type Drawable, baseMaterial, coatsOf } from '#core/base/material/coat-stacks.ts'
import { materialsOf } from './plan.ts'

/** From a material to a number in a list of vectors in one of its uniforms. */
const MAX_NESTING = 5
/** A longer typed array is a table, and no setting. */
const MAX_NUMBERS = 4096
/** Three raises a clear material's `version` as it draws its two sides. */
const IGNORED_KEYS = new Set(['_listeners', 'userData', 'version'])
const OBJECT_KEYS = /* @__PURE__ */ new Set(/* @__PURE__ */ Object.keys(/* @__PURE__ */ new Object3D()))

/**
 * Tells whether things are as they were when it last looked. Code that changes an object and asks for no frame, as a
 * texture's loader does, still shows in the next frame of a `<Canvas>`, and so it must in a viewer.
 */
export class Watch {
  private readonly seen: unknown[] = []
  private readonly materials = new Set<Material>()
  private at = 0
  private differs = false

  /** Returns whether `notes` gives anything else than it did the last time. */
  look(notes: () => void): boolean {
    this.at = 0
    this.differs = false
    notes()
    this.materials.clear()
    this.differs ||= this.at !== this.seen.length
    this.seen.length = this.at
    return this.differs
  }

  /** Lets go of what it has seen. The next look finds a change. */
  forget(): void {
    this.seen.length = 0
  }

  noteView(renderer: WebGLRenderer, camera: Camera): void {
    this.noteAll(camera.matrixWorld.elements)
    this.noteAll(camera.projectionMatrix.elements)
    this.noteAll(renderer.getDrawingBufferSize(new Vector2()).toArray())
  }

  noteLighting(renderer: WebGLRenderer, scene: Scene, lights: Object3D[]): void {
    const { toneMapping, toneMappingExposure, outputColorSpace, localClippingEnabled, shadowMap } = renderer
    this.noteAll([
      toneMapping,
      toneMappingExposure,
      outputColorSpace,
      localClippingEnabled,
      shadowMap.enabled,
      shadowMap.type,
    ])
    const { fog, environment, environmentIntensity, environmentRotation } = scene
    this.noteDeeply([renderer.clippingPlanes, fog, environment, environmentIntensity, environmentRotation], 4)
    for (const light of lights as (Light & Partial<SpotLight>)[]) {
      this.noteAll(light.matrixWorld.elements)
      this.noteAll(light.target?.matrixWorld.elements ?? [])
      // Without what a light has in common with every object.
      for (const [name, value] of Object.entries(light)) if (!OBJECT_KEYS.has(name)) this.noteDeeply(value, 2)
      this.note(light.castShadow)
      if (light.castShadow) this.noteAll(light.shadow?.camera.projectionMatrix.elements ?? [])
    }
  }

  /** @param painters Objects that have asked for their own colours to be drawn again, so that those are no news. */
  noteObjects(objects: Drawable[], painters: ReadonlySet<Object3D>): void {
    for (const object of objects) {
      this.noteShape(object)
      const { differs } = this
      this.noteColors(object)
      if (this.differs && !differs && isUnder(object, painters)) this.differs = false
    }
  }

  private noteShape(object: Drawable): void {
    const { geometry, count, instanceMatrix, morphTargetInfluences, skeleton } = object as InstancedMesh &
      SkinnedMesh
    this.note(object)
    this.noteAll(object.matrixWorld.elements)
    this.note(count)
    this.note(object.castShadow)
    this.note(object.receiveShadow)
    this.note(geometry.drawRange.start)
    this.note(geometry.drawRange.count)
    this.note((geometry as InstancedBufferGeometry).instanceCount)
    this.noteAttribute(geometry.index)
    this.noteAttribute(instanceMatrix)
    for (const name in geometry.attributes)
      if (name !== 'color') this.noteAttribute(geometry.attributes[name])
    if (morphTargetInfluences) this.noteAll(morphTargetInfluences)
    for (const bone of skeleton?.bones ?? []) this.noteAll(bone.matrixWorld.elements)
    for (const material of materialsOf(object)) this.note(material)
    for (const coat of coatsOf(object) ?? []) this.note(coat.shading)
  }

  private noteColors(object: Drawable): void {
    const { geometry, instanceColor } = object as InstancedMesh
    this.noteAttribute(geometry.attributes.color)
    this.noteAttribute(instanceColor)
    for (const worn of materialsOf(object)) {
      const material = baseMaterial(worn)
      if (this.materials.has(material)) continue
      this.materials.add(material)
      this.note(material.transparent || material.version)
      this.noteDeeply(material, MAX_NESTING)
    }
  }

  private noteAttribute(attribute: BufferAttribute | InterleavedBufferAttribute | null | undefined): void {
    this.note(attribute)
    if (attribute) this.note('data' in attribute ? attribute.data.version : attribute.version)
  }

  private noteDeeply(value: unknown, levels: number): void {
    if (typeof value !== 'object' || value === null) return this.note(value)
    if ('isTexture' in value) {
      const { version, source, offset, repeat, center, rotation } = value as Texture
      return this.noteAll([value, version, source.version, ...offset, ...repeat, ...center, rotation])
    }
    if (ArrayBuffer.isView(value) && (value as Float32Array).length <= MAX_NUMBERS)
      return this.noteAll(value as Float32Array)
    if (levels === 0 || ArrayBuffer.isView(value) || 'isObject3D' in value) return this.note(value)
    for (const key in value)
      if (!IGNORED_KEYS.has(key)) this.noteDeeply(value[key as keyof object], levels - 1)
  }

  private noteAll(values: ArrayLike<unknown>): void {
    for (let i = 0; i < values.length; i++) this.note(values[i])
  }

  private note(value: unknown): void {
    if (this.at >= this.seen.length || !Object.is(this.seen[this.at], value)) {
      this.seen[this.at] = value
      this.differs = true
    }
    this.at++
  }
}

/** Whether its shape may depend on uniforms that only a shader patch knows of. */
export function hasHiddenUniforms(object: Drawable): boolean {
  const isPatched = (worn: Material): boolean =>
    baseMaterial(worn).onBeforeCompile !== Material.prototype.onBeforeCompile
  return (
    materialsOf(object).some(isPatched) ||
    Boolean(coatsOf(object)?.some((coat) => !coat.keepsShape && !coat.fitsAnyMaterial))
  )
}

function isUnder(object: Object3D | null, roots: ReadonlySet<Object3D>): boolean {
  return object !== null && (roots.has(object) || isUnder(object.parent, roots))
}
