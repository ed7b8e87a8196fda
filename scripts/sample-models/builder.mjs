import { Document } from '@gltf-transform/core'
import { BoxGeometry, Color, CylinderGeometry, Quaternion, Vector3 } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** A box that stands on `[x, y, z]`. */
export const box = (width, height, depth, [x, y, z] = [0, 0, 0]) =>
  new BoxGeometry(width, height, depth).translate(x, y + height / 2, z)

/** An upright cylinder, or a cone if `top` differs, that stands on `[x, y, z]`. */
export const drum = (radius, height, [x, y, z], { top = radius, sides = 24, open = false } = {}) =>
  new CylinderGeometry(top, radius, height, sides, 1, open).translate(x, y + height / 2, z)

export function rod(from, to, radius, sides = 6) {
  const run = new Vector3(...to).sub(new Vector3(...from))
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), run.clone().normalize())
  return drum(radius, run.length(), [0, 0, 0], { sides })
    .applyQuaternion(turn)
    .translate(...from)
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

/** Builds a glTF document from three's geometries. `palette` maps material names to CSS colours. */
export class ModelBuilder {
  document = new Document()
  buffer = this.document.createBuffer()
  scene = this.document.createScene()

  constructor(palette) {
    this.document.getRoot().setDefaultScene(this.scene)
    this.materials = new Map(
      Object.entries(palette).map(([name, color]) => [
        name,
        this.document
          .createMaterial(name)
          .setBaseColorFactor([...new Color(color), 1])
          .setMetallicFactor(0)
          .setRoughnessFactor(0.7),
      ]),
    )
  }

  /** One primitive per material: `{ steel: [geometry, …] }`, nested to any depth. */
  mesh(shapes) {
    const mesh = this.document.createMesh()
    const accessor = (type, { array }) =>
      this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer)
    for (const [material, geometries] of Object.entries(shapes)) {
      const { attributes, index } = mergeGeometries([geometries].flat(Infinity))
      const primitive = this.document
        .createPrimitive()
        .setAttribute('POSITION', accessor('VEC3', attributes.position))
        .setAttribute('NORMAL', accessor('VEC3', attributes.normal))
        .setIndices(accessor('SCALAR', index))
        .setMaterial(this.materials.get(material))
      mesh.addPrimitive(primitive)
    }
    return mesh
  }

  /** `turn` is radians about y. */
  node(
    name,
    { parent = this.scene, shapes, mesh = shapes && this.mesh(shapes), at = [0, 0, 0], turn = 0 } = {},
  ) {
    const node = this.document
      .createNode(name)
      .setMesh(mesh ?? null)
      .setTranslation(at)
      .setRotation([0, Math.sin(turn / 2), 0, Math.cos(turn / 2)])
    parent.addChild(node)
    return node
  }
}
