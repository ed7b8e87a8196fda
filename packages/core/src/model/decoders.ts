import type { WebGLRenderer } from 'three'
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import type { GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { decoderFiles } from './decoder-files.ts'

/** Without a renderer to ask, KTX2 textures are unpacked to plain RGBA, which every GPU takes. */
const NO_COMPRESSED_FORMATS = { extensions: { has: () => false } } as unknown as WebGLRenderer

// Shared by the files being parsed.
let draco: DRACOLoader | undefined
let ktx2: KTX2Loader | undefined
let parsing = 0

/** Runs `parse` with the decoders that the file's JSON asks for. Their workers end with the last file. */
export async function withDecoders(
  gltfText: string,
  renderer: WebGLRenderer | undefined,
  parse: (loader: GLTFLoader) => Promise<GLTF>,
): Promise<GLTF> {
  parsing++
  try {
    const [gltfModule, dracoModule, ktx2Module, meshoptModule] = await Promise.all([
      import('three/addons/loaders/GLTFLoader.js'),
      gltfText.includes('KHR_draco_mesh_compression') && import('three/addons/loaders/DRACOLoader.js'),
      gltfText.includes('KHR_texture_basisu') && import('three/addons/loaders/KTX2Loader.js'),
      gltfText.includes('_meshopt_compression') && import('three/addons/libs/meshopt_decoder.module.js'),
    ])
    const loader = new gltfModule.GLTFLoader()
    if (dracoModule) loader.setDRACOLoader((draco ??= new dracoModule.DRACOLoader(decoderFiles())))
    if (ktx2Module) {
      ktx2 ??= new ktx2Module.KTX2Loader(decoderFiles()).detectSupport(renderer ?? NO_COMPRESSED_FORMATS)
      loader.setKTX2Loader(ktx2)
    }
    if (meshoptModule) loader.setMeshoptDecoder(meshoptModule.MeshoptDecoder)
    return await parse(loader)
  } finally {
    if (--parsing === 0) {
      draco?.dispose()
      ktx2?.dispose()
      draco = ktx2 = undefined
    }
  }
}
