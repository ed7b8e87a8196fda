import { type AnimationClip, type Group, LoaderUtils, type WebGLRenderer } from 'three'
import type { GLTF, GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { checkLimit } from '../base/options.ts'
import { readGltfText } from './check-file.ts'
import { withDecoders } from './decoders.ts'
import { type Fetcher, type ProgressHandler, download } from './download.ts'
import { prepareLights } from './file-lights.ts'
import { linkedFilesPlugin } from './linked-files.ts'
import { nodeVisibilityPlugin } from './node-visibility.ts'
import { shownUrl } from './redact.ts'
import { specGlossPlugin } from './spec-gloss.ts'

const MAX_NODES = 200_000

export interface LoadedModel {
  scene: Group
  /** The file's clips, for an `AnimationMixer` on `scene`. */
  animations: AnimationClip[]
}

export interface LoadOptions {
  renderer?: WebGLRenderer
  fetcher?: Fetcher
}

/** Fetches and decodes a glTF or GLB file. Any failure is an error that names the URL and the cause. */
export async function loadModel(
  url: string,
  signal: AbortSignal,
  onProgress: ProgressHandler,
  { renderer, fetcher }: LoadOptions = {},
): Promise<LoadedModel> {
  try {
    const { file, url: finalUrl } = await download(url, signal, onProgress, fetcher)
    const text = readGltfText(file)
    const gltf = await withDecoders(text, renderer, (loader) => {
      signal.throwIfAborted()
      loader.register((parser) => {
        checkLimit('nodes', parser.json.nodes?.length ?? 0, MAX_NODES)
        return linkedFilesPlugin(parser, signal, fetcher)
      })
      loader.register(specGlossPlugin).register(nodeVisibilityPlugin)
      loader.register((parser) => usedPluginsOnly(parser, text))
      return loader.parseAsync(file, LoaderUtils.extractUrlBase(finalUrl.split(/[?#]/)[0]))
    })
    if (!gltf.scene) throw new Error('the file has no scene')
    keepNames(gltf)
    prepareLights(gltf.scene)
    return { scene: gltf.scene, animations: gltf.animations }
  } catch (cause) {
    // Draco's worker rejects with a plain object.
    const { message, error } = Object(cause) as { message?: string; error?: string }
    const reason = (message ?? error ?? String(cause)).replace(/^(THREE\.\w+|Twinglow): |\.$/g, '')
    throw new Error(`Twinglow: cannot load the model ${shownUrl(url)}: ${reason}.`, { cause })
  }
}

/** The loader offers every node, mesh and buffer view to each of its twenty plugins, which is slow for thousands of parts. */
function usedPluginsOnly(parser: GLTFParser, gltfText: string): GLTFLoaderPlugin {
  return {
    name: 'TWINGLOW_used_plugins',
    beforeRoot() {
      // Not by `extensionsUsed`, which some exporters leave incomplete.
      const named = new Set(gltfText.match(/(KHR|EXT)_\w+/g))
      const isUsed = ([name]: [string, unknown]): boolean => name.startsWith('TWINGLOW') || named.has(name)
      parser.plugins = Object.fromEntries(Object.entries(parser.plugins).filter(isUsed))
      return null
    },
  }
}

function keepNames({ scene, animations, parser }: GLTF): void {
  const targets = new Set(animations.flatMap(({ tracks }) => tracks.map(({ name }) => name.split('.')[0])))
  scene.traverse((node) => {
    // The loader rewrites names, and invents them for unnamed meshes.
    const index = parser.associations.get(node)?.nodes
    node.userData.name = (index === undefined ? node.userData.name : parser.json.nodes[index].name) ?? ''
    // A track finds an unnamed node by its uuid, which a copy does not share.
    if (targets.has(node.uuid)) node.name = node.uuid
  })
}
