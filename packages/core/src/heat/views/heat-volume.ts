import {
  Box3,
  BufferAttribute,
  type Camera,
  DoubleSide,
  InstancedBufferGeometry,
  LinearFilter,
  Matrix4,
  Mesh,
  type PerspectiveCamera,
  ShaderMaterial,
  Sphere,
  UniformsLib,
  UniformsUtils,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGL3DRenderTarget,
} from 'three'
import type { HeatField } from '../heat-field.ts'
import { Bake } from '../../base/material/bake.ts'
import { FirstDraw } from '../../base/material/first-draw.ts'
import { currentViewport } from '../../base/viewport.ts'
import { withPrefix } from '../../base/material/composer.ts'
import { checkLimit, checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { isShown } from '../../base/is-shown.ts'
import { declareRole } from '../../base/roles.ts'
import { HeatView, type HeatViewOptions } from './heat-view.ts'
import { MAX_SHELLS, VOLUME_FRAGMENT_GLSL, VOLUME_VERTEX_GLSL, voxelBakeGlsl } from './heat-volume.glsl.ts'
import { pickShell } from './pick-shell.ts'

export interface HeatVolumeOptions extends HeatViewOptions {
  /** Values at which to draw shells, in the data's unit. Without it, a cloud that is thickest where the value is highest. */
  isovalue?: number | readonly number[]
  /** 0..1: of one shell seen face on, or of the hottest cloud over a thirtieth of the bounds' diagonal. @default 0.55 */
  opacity?: number
  /** The field is sampled about this many times along each side of a cube as large as the bounds. @default 56 */
  resolution?: number
}

const VOLUME_DEFAULTS = { opacity: 0.55, resolution: 56 }
const MAX_RESOLUTION = 160
const MAX_VOXELS_ALONG = 256
const UNIT_BOX = /* @__PURE__ */ new Box3(new Vector3(), new Vector3(1, 1, 1))

/** The field in the air, as a cloud or as shells. */
export class HeatVolume extends HeatView<HeatVolumeOptions> {
  private readonly bake = new Bake(
    new WebGL3DRenderTarget(1, 1, 1, {
      minFilter: LinearFilter,
      magFilter: LinearFilter,
      depthBuffer: false,
    }),
  )
  /** Its own frame is the unit box, stretched over the bounds. */
  private readonly sheets = new Mesh(createSheet(), new ShaderMaterial())
  private readonly uniforms = {
    $field: { value: this.bake.target.texture },
    $voxels: { value: new Vector3() },
    $boxToField: { value: new Matrix4() },
    $viewToBox: { value: new Matrix4() },
    $back: { value: 0 },
    $pixelToRay: { value: new Vector4() },
    $margin: { value: new Vector3() },
    $slab: { value: 0 },
    $thickness: { value: 0 },
    $opacity: { value: 1 },
    $shading: { value: 1 },
    $shells: { value: new Float32Array(MAX_SHELLS) },
    $shellColors: { value: new Float32Array(MAX_SHELLS * 4) },
    $shellCount: { value: 0 },
  }
  private settings = { ...VOLUME_DEFAULTS, isovalues: [] as number[] }
  private compiled: unknown
  private bakedVersion = -1
  private readonly firstDraw = new FirstDraw((renderer) => this.ensureVoxels(renderer))

  constructor() {
    super()
    this.add(this.sheets.add(this.firstDraw))
    this.sheets.raycast = (raycaster, hits) => {
      const { isovalues, resolution } = this.settings
      const point =
        this.field &&
        isShown(this.sheets) &&
        pickShell(raycaster.ray, this.sheets.matrixWorld, this.field, isovalues, resolution)
      if (point) hits.push({ point, distance: point.distanceTo(raycaster.ray.origin), object: this.sheets })
    }
    declareRole(this.sheets, { hidesGlow: true, moves: false })
    this.sheets.onBeforeRender = (renderer, _scene, camera) => {
      this.aimAt(camera)
      this.aimRays(camera, currentViewport(renderer, new Vector4()))
      this.ensureVoxels(renderer)
    }
  }

  override setOptions(options: HeatVolumeOptions): void {
    const { isovalue, opacity, resolution } = withDefaults(VOLUME_DEFAULTS, options)
    const isovalues = [isovalue ?? []].flat()
    for (const value of isovalues) checkNumber('isovalue', value)
    checkLimit('values in `isovalue`', isovalues.length, MAX_SHELLS)
    checkNumber('opacity', opacity, { min: 0, max: 1 })
    checkNumber('resolution', resolution, { min: 2, max: MAX_RESOLUTION })
    const settings = { opacity, resolution, isovalues }
    if (!sameContent(settings, this.settings)) this.requestFrame()
    this.settings = settings
    super.setOptions(options)
  }

  override dispose(): void {
    super.dispose()
    this.bake.dispose()
    this.firstDraw.dispose()
    this.sheets.geometry.dispose()
    this.sheets.material.dispose()
  }

  protected follow(field: HeatField): void {
    const { sheets, uniforms, bake } = this
    const { opacity, resolution, isovalues } = this.settings
    const bounds = this.boundsOf(field)
    const size = bounds.getSize(sheets.scale)
    if (!bounds.isEmpty()) sheets.position.copy(bounds.min)
    sheets.visible = field.index.glsl !== '' && size.x * size.y * size.z > 0
    if (!sheets.visible) return

    const voxels = size
      .clone()
      .multiplyScalar(resolution / Math.cbrt(size.x * size.y * size.z))
      .ceil()
      .clampScalar(2, MAX_VOXELS_ALONG)
    if (!voxels.equals(uniforms.$voxels.value)) bake.invalidate()
    this.followReadings(field)
    uniforms.$voxels.value.copy(voxels)
    bake.target.setSize(voxels.x, voxels.y, voxels.z)
    sheets.geometry.instanceCount = Math.ceil(resolution)
    uniforms.$opacity.value = opacity * field.settings.opacity
    uniforms.$shading.value = field.settings.shading
    uniforms.$shells.value.set(isovalues.map((value) => field.colorScale.shareOf(value)))
    uniforms.$shellColors.value.set(isovalues.flatMap((value) => field.colorScale.colorAt(value)))
    uniforms.$shellCount.value = isovalues.length

    const build = [field, field.index.glsl, isovalues.length > 0]
    if (sameContent(build, this.compiled)) return
    this.compiled = build
    const all = { ...UniformsUtils.clone(UniformsLib.fog), ...field.uniforms, ...uniforms }
    bake.setShader(voxelBakeGlsl(field.index.glsl, isovalues.length > 0), all)
    sheets.material.dispose()
    sheets.material = new ShaderMaterial({
      ...withPrefix(VOLUME_VERTEX_GLSL, VOLUME_FRAGMENT_GLSL, all),
      defines: { SHELLS: isovalues.length > 0 },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      clipping: true,
      fog: true,
    })
  }

  protected override followReadings(field: HeatField): void {
    if (this.bakedVersion !== field.displayed.version()) this.bake.invalidate()
    this.bakedVersion = field.displayed.version()
  }

  private ensureVoxels(renderer: WebGLRenderer): boolean {
    const { uniforms, sheets } = this
    const { matrixWorld, index } = this.field!
    const matrix = matrixWorld.clone().invert().multiply(sheets.matrixWorld).premultiply(index.space.matrix)
    const baked = uniforms.$boxToField.value.elements
    // A field that moves with the volume changes this matrix only by rounding.
    if (matrix.elements.some((element, i) => Math.abs(element - baked[i]) > 1e-6)) {
      uniforms.$boxToField.value.copy(matrix)
      this.bake.invalidate()
    }
    return this.bake.ensure(renderer)
  }

  private aimAt(camera: Camera): void {
    const { uniforms, sheets } = this
    const matrix = uniforms.$viewToBox.value.multiplyMatrices(camera.matrixWorldInverse, sheets.matrixWorld)
    const inView = UNIT_BOX.clone().applyMatrix4(matrix)
    const diagonal = new Vector3().setFromMatrixScale(matrix).length()
    inView.max.z = Math.min(inView.max.z, -(camera as PerspectiveCamera).near)
    uniforms.$slab.value = Math.max(0, inView.max.z - inView.min.z) / sheets.geometry.instanceCount
    uniforms.$back.value = inView.min.z
    uniforms.$thickness.value = (-30 * Math.log(1 - Math.min(0.999, uniforms.$opacity.value))) / diagonal
    matrix.invert()
  }

  private aimRays({ projectionMatrix: { elements: lens } }: Camera, { x, y, width, height }: Vector4): void {
    const { $pixelToRay, $margin, $slab, $viewToBox } = this.uniforms
    const isParallel = lens[11] === 0
    const shiftX = isParallel ? -lens[12] : lens[8]
    const shiftY = isParallel ? -lens[13] : lens[9]
    $pixelToRay.value.set(
      2 / width / lens[0],
      2 / height / lens[5],
      (shiftX - 1 - (2 * x) / width) / lens[0],
      (shiftY - 1 - (2 * y) / height) / lens[5],
    )
    // A sheet stands for half a slab of each ray, both ways, so it reaches that far beyond the box.
    const slantX = isParallel ? 0 : (1 + Math.abs(shiftX)) / Math.abs(lens[0])
    const slantY = isParallel ? 0 : (1 + Math.abs(shiftY)) / Math.abs(lens[5])
    const { elements: m } = $viewToBox.value
    for (let axis = 0; axis < 3; axis++) {
      const reach = Math.abs(m[axis]) * slantX + Math.abs(m[4 + axis]) * slantY + Math.abs(m[8 + axis])
      $margin.value.setComponent(axis, 0.5 * $slab.value * reach)
    }
  }
}

/** A hexagon. Neighbouring corners' paths differ by one swap of axes, so that they go round it. */
function createSheet(): InstancedBufferGeometry {
  const turns = new Float32Array([0, 1, 2, 0, 2, 1, 1, 2, 0, 2, 1, 0, 2, 0, 1, 1, 0, 2])
  const sheet = new InstancedBufferGeometry()
  sheet.setAttribute('position', new BufferAttribute(turns, 3)).setIndex([0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5])
  sheet.boundingBox = UNIT_BOX.clone()
  sheet.boundingSphere = UNIT_BOX.getBoundingSphere(new Sphere())
  return sheet
}
