import { type Loader, LoaderUtils } from 'three'
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { checkComplete } from './check-file.ts'
import { download } from './download.ts'

/** Fetches the buffers and images that a glTF file names as it was fetched itself, so that none can stall for ever. */
export function linkedFilesPlugin(parser: GLTFParser, signal: AbortSignal): GLTFLoaderPlugin {
  const { loadBuffer, loadImageSource } = parser
  const buffers: { uri?: string; byteLength: number }[] = parser.json.buffers ?? []

  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = buffers[index]
    if (!uri) return loadBuffer.call(parser, index)
    const subject = `its buffer ${uri.slice(0, 100)}`
    const file = await download(LoaderUtils.resolveURL(uri, parser.options.path), signal).catch((error) => {
      throw new error.constructor(`${subject}: ${error.message}`, { cause: error })
    })
    checkComplete(subject, file, byteLength)
    return file
  }

  parser.loadImageSource = (index, loader) => {
    const load: Loader['load'] = (url, onLoad, _, onError) => {
      download(url, signal)
        .then((file) => {
          const local = URL.createObjectURL(new Blob([file]))
          return loader.loadAsync(local).finally(() => URL.revokeObjectURL(local))
        })
        .then(onLoad, onError)
    }
    const isLinked = /^(?!blob:|data:)./.test(parser.json.images[index].uri ?? '')
    return loadImageSource.call(
      parser,
      index,
      isLinked ? Object.create(loader, { load: { value: load } }) : loader,
    )
  }

  return {
    name: 'TWINGLOW_linked_files',
    async beforeRoot() {
      await Promise.all(buffers.map(({ uri }, index) => uri && parser.getDependency('buffer', index)))
    },
  }
}
