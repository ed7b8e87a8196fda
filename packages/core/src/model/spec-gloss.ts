import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'

const EXTENSION = 'KHR_materials_pbrSpecularGlossiness'
/** The share of light that a non-metal reflects head on, in glTF's metallic-roughness model. */
const DIELECTRIC = 0.04

interface SpecularGlossiness {
  diffuseFactor?: number[]
  diffuseTexture?: object
  specularFactor?: number[]
  glossinessFactor?: number
  specularGlossinessTexture?: object
}

/** Rewrites specular-glossiness materials, which three does not read, as metallic-roughness ones. */
export function specGlossPlugin({ json }: GLTFParser): GLTFLoaderPlugin {
  for (const material of json.materials ?? []) {
    const given = material.extensions?.[EXTENSION]
    // A file that also has the newer form was converted by its author, who knew more. An empty one says nothing.
    if (given && Object.keys(material.pbrMetallicRoughness ?? {}).length === 0)
      material.pbrMetallicRoughness = toMetallicRoughness(given)
  }
  return { name: EXTENSION }
}

function toMetallicRoughness(given: SpecularGlossiness): object {
  const { diffuseFactor: diffuse = [1, 1, 1, 1], specularFactor: specular = [1, 1, 1] } = given
  // The factors only scale a texture, which may hold anything: a half-glossy non-metal is the safest guess.
  const isTextured = given.specularGlossinessTexture !== undefined
  const glossiness = (given.glossinessFactor ?? 1) * (isTextured ? 0.5 : 1)
  // Only a surface that scatters next to nothing is taken for metal, since exporters leave a high specular on paint.
  const [scattered, reflected] = [Math.max(...diffuse.slice(0, 3)), Math.max(...specular)]
  const isMetal =
    !isTextured && !given.diffuseTexture && scattered <= DIELECTRIC && reflected > DIELECTRIC * 2
  return {
    baseColorFactor: isMetal ? [...specular, diffuse[3]] : diffuse,
    baseColorTexture: given.diffuseTexture,
    metallicFactor: isMetal ? 1 : 0,
    roughnessFactor: 1 - glossiness,
  }
}
