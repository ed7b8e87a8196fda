import {
  type Box2,
  type Box3,
  type Camera,
  DoubleSide,
  FrontSide,
  type IUniform,
  InstancedBufferGeometry,
  Matrix3,
  Matrix4,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  type Texture,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderTarget,
  type WebGLRenderer,
  RGBAIntegerFormat,
  UnsignedIntType,
  NearestFilter,
} from 'three'
import type { HeatField } from '../heat-field.ts'
import { Bake } from '../../base/material/bake.ts'
import { withPrefix } from '../../base/material/composer.ts'
import { FirstDraw } from '../../base/material/first-draw.ts'
import { tableSize } from '../../base/material/word-texture.ts'
import { sameContent } from '../../base/options.ts'
import { Extent } from '../../base/bounds.ts'
import { declareRole } from '../../base/roles.ts'
import type { ClipRegion } from './clip-region.ts'
import type { Nodes } from './nodes.ts'
import type { TerrainVariant } from './options.ts'
import {
  CLEAR_ALPHA,
  SHADOW_ALPHA,
  TERRAIN_VERTEX_GLSL,
  nodeBakeGlsl,
  terrainColorGlsl,
  terrainDepthGlsl,
} from './terrain.glsl.ts'

/** A terrain's two draws: its depth, and then its colour where that depth matches. Its origin is the terrain's corner. */
export class TerrainSkin extends Extent {
  /** A texel for each node: x, z, share of the domain, coverage. Integer texels can be drawn to with no extension. */
  readonly bake: Bake<WebGLRenderTarget> = new Bake(
    new WebGLRenderTarget(1, 1, {
      format: RGBAIntegerFormat,
      type: UnsignedIntType,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      depthBuffer: false,
    }),
  )
  // Made first, because of two transparent objects at one place, the older is drawn first.
  readonly depthMesh = new Mesh(new InstancedBufferGeometry(), new ShaderMaterial())
  readonly colorMesh = new Mesh(this.depthMesh.geometry, new ShaderMaterial())
  readonly uniforms = {
    $nodes: { value: this.bake.target.texture as Texture },
    $places: { value: null as Texture | null },
    $cut: { value: null as Texture | null },
    $nodeCount: { value: 0 },
    $nodesPerRow: { value: 1 },
    $nodesPerShape: { value: 1 },
    $verticesPerNode: { value: 1 },
    $toField: { value: new Matrix4() },
    $size: { value: new Vector2() },
    $relief: { value: new Vector3() },
    $opacity: { value: 1 },
    $shading: { value: 1 },
    $clip: { value: null as Texture | null },
    $clipFrame: { value: new Vector4() },
    $map: { value: null as Texture | null },
    $mapTransform: { value: new Matrix3() },
  }
  nodes: Nodes | undefined
  private clip: ClipRegion | undefined
  private compiled: unknown
  private isStepped = false
  private readonly firstDraw = new FirstDraw((renderer) => this.bake.ensure(renderer))
  private readonly viewSize = new Vector2()
  private readonly sphere = new Sphere()

  constructor() {
    super()
    this.add(this.depthMesh, this.colorMesh, this.firstDraw)
    this.depthMesh.raycast = () => {}
    declareRole(this.depthMesh, { moves: false })
    declareRole(this.colorMesh, { hidesGlow: true, moves: false })
    this.depthMesh.onBeforeRender = this.colorMesh.onBeforeRender = (renderer, _scene, camera) =>
      this.prepareDraw(renderer, camera, 'inView')
    // With the view's own patches: any other surface would shadow this one where they differ.
    this.colorMesh.onBeforeShadow = (renderer, _scene, camera) => this.prepareDraw(renderer, camera, 'count')
  }

  setNodes(nodes: Nodes): void {
    this.disposeNodes()
    this.nodes = nodes
    const { index, attributes } = nodes.shape
    const geometry = Object.assign(new InstancedBufferGeometry(), {
      index,
      attributes,
      instanceCount: Math.ceil(nodes.count / nodes.nodesPerShape),
    })
    this.uniforms.$nodeCount.value = nodes.count
    this.uniforms.$nodesPerShape.value = nodes.nodesPerShape
    this.uniforms.$verticesPerNode.value = attributes.position.count / nodes.nodesPerShape
    geometry.boundingBox = this.boundingBox
    geometry.boundingSphere = this.sphere
    this.depthMesh.geometry = this.colorMesh.geometry = geometry
    this.uniforms.$places.value = nodes.table
    this.uniforms.$cut.value = nodes.cut?.table ?? null
    const [width, height] = tableSize(nodes.count)
    this.uniforms.$nodesPerRow.value = width
    this.bake.target.setSize(width, height)
    this.bake.invalidate()
  }

  /** From the corner, in scene units. */
  get bounds(): Readonly<Box3> {
    return this.boundingBox
  }

  /**
   * @param toField From the terrain's frame.
   * @param base The share of the domain that lies at y = 0.
   * @param sinks Whether the surface also sinks to 0 as its coverage fades.
   */
  place(extent: Box2, toField: Matrix4, base: number, height: number, sinks: boolean): void {
    const { uniforms, boundingBox: box } = this
    this.position.set(extent.min.x, 0, extent.min.y)
    this.updateMatrix()
    if (!toField.multiply(this.matrix).equals(uniforms.$toField.value)) this.bake.invalidate()
    uniforms.$toField.value.copy(toField)
    const fullHeight = height / Math.max(base, 1 - base)
    uniforms.$relief.value.set(base, fullHeight, sinks ? 1 : 0)
    const size = extent.getSize(uniforms.$size.value)
    box.min.set(0, -base * fullHeight, 0)
    box.max.set(size.x, (1 - base) * fullHeight, size.y)
    box.getBoundingSphere(this.sphere)
    this.depthMesh.visible = height > 0
    for (const mesh of [this.depthMesh, this.colorMesh]) declareRole(mesh, { isSkin: height > 0 })
    if (this.clip) uniforms.$clipFrame.value = this.clip.frameFrom(extent.min.x, extent.min.y)
  }

  /** Compiles again only if the kind of shader changes. */
  setField<Row>(
    field: HeatField<Row>,
    variant: TerrainVariant,
    clip: ClipRegion | undefined,
    map: Texture | null,
  ): void {
    this.clip = clip
    this.uniforms.$clip.value = clip?.table ?? null
    this.uniforms.$map.value = map
    map?.updateMatrix()
    if (map) this.uniforms.$mapTransform.value = map.matrix
    const { glsl } = field.index
    this.isStepped = field.settings.interpolation === 'nearest'
    const defines = {
      [variant.toUpperCase()]: true,
      CLIPPED: clip !== undefined,
      MAPPED: map !== null,
      STEPPED: String(this.isStepped),
    }
    if (sameContent([glsl, defines], this.compiled)) return
    this.compiled = [glsl, defines]

    this.disposeMaterials()
    const uniforms: Record<string, IUniform> = { ...field.uniforms, ...this.uniforms }
    const material = (fragment: string, parameters: ShaderMaterialParameters): ShaderMaterial =>
      new ShaderMaterial({
        ...withPrefix(TERRAIN_VERTEX_GLSL, fragment, {
          ...UniformsUtils.merge([UniformsLib.fog, UniformsLib.lights]),
          ...uniforms,
        }),
        defines,
        transparent: true,
        clipping: true,
        side: variant === 'columns' ? FrontSide : DoubleSide,
        forceSinglePass: true,
        // So that its rim, and a flat terrain, show on a floor at the same height.
        polygonOffset: true,
        polygonOffsetFactor: -1,
        polygonOffsetUnits: -1,
        ...parameters,
      })
    this.bake.setShader(nodeBakeGlsl(glsl, variant === 'surface'), uniforms)
    this.depthMesh.material = material(terrainDepthGlsl(CLEAR_ALPHA), { colorWrite: false })
    this.colorMesh.material = material(terrainColorGlsl(glsl), {
      defines: { ...defines, LIT: true },
      depthWrite: false,
      lights: true,
      fog: true,
    })
    // Pushed away from the light, or the surface would shadow itself in stripes.
    const shadow = material(terrainDepthGlsl(SHADOW_ALPHA), {
      transparent: false,
      polygonOffsetFactor: 6,
      polygonOffsetUnits: 12,
    })

    this.colorMesh.customDepthMaterial = this.colorMesh.customDistanceMaterial = shadow
  }

  override dispose(): void {
    this.disposeMaterials()
    this.bake.dispose()
    this.firstDraw.dispose()
    this.disposeNodes()
  }

  private prepareDraw(renderer: WebGLRenderer, camera: Camera, patches: 'inView' | 'count'): void {
    this.bake.ensure(renderer)
    const cut = this.nodes?.cut
    if (!cut) return
    cut.choose(camera, renderer.getSize(this.viewSize).y, this.matrixWorld, this.boundingBox, this.isStepped)
    // Bounds leave out a geometry with no instance, and a viewer could not find its way back to it.
    this.colorMesh.geometry.instanceCount = cut[patches] || Math.min(1, cut.count)
  }

  private disposeNodes(): void {
    this.nodes?.table.dispose()
    this.nodes?.cut?.table.dispose()
    this.colorMesh.geometry.dispose()
  }

  private disposeMaterials(): void {
    this.depthMesh.material.dispose()
    this.colorMesh.material.dispose()
    this.colorMesh.customDepthMaterial?.dispose()
  }
}
