import { type ImageBitmapLoader, type Loader, LoaderUtils } from 'three'
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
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
        .then((file) => decodeImage(file, loader))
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

/** What the loader would make of the file. A content security policy may forbid fetching it again from a blob: URL. */
function decodeImage(file: ArrayBuffer, loader: Loader): Promise<unknown> {
  if ('transcoderPath' in loader)
    return new Promise((resolve, reject) => (loader as KTX2Loader).parse(file, resolve, reject))
  const blob = new Blob([file])
  if ('isImageBitmapLoader' in loader)
    return createImageBitmap(blob, { ...(loader as ImageBitmapLoader).options, colorSpaceConversion: 'none' })
  const url = URL.createObjectURL(blob)
  return loader.loadAsync(url).finally(() => URL.revokeObjectURL(url))
}
