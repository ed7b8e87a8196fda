import { type ImageBitmapLoader, type Loader, LoaderUtils } from 'three'
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { checkComplete } from './check-file.ts'
import { type Fetcher, download } from './download.ts'
import { shownUrl } from './redact.ts'

const isLinked = (uri = ''): boolean => /^(?!blob:|data:)./i.test(uri)

/** Fetches the buffers and images that a glTF file names as it was fetched itself, so that none can stall for ever. */
export function linkedFilesPlugin(
  parser: GLTFParser,
  signal: AbortSignal,
  fetcher?: Fetcher,
): GLTFLoaderPlugin {
  const { loadBuffer, loadImageSource } = parser
  const buffers: { uri?: string; byteLength: number }[] = parser.json.buffers ?? []
  const images: { uri?: string }[] = parser.json.images ?? []
  const imageUris = images.map(({ uri }) => uri)
  // The loader logs the URI of an image that fails.
  for (const image of images) if (isLinked(image.uri)) image.uri = shownUrl(image.uri!)

  const fetchFile = async (uri: string): Promise<ArrayBuffer> => {
    const url = LoaderUtils.resolveURL(uri, parser.options.path)
    // What the file embeds needs no token, and would not survive being signed.
    return (await download(url, signal, undefined, isLinked(uri) ? fetcher : undefined)).file
  }

  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = buffers[index]
    if (!uri) return loadBuffer.call(parser, index)
    const subject = `its buffer ${shownUrl(uri).slice(0, 100)}`
    const file = await fetchFile(uri).catch((error) => {
      throw new error.constructor(`${subject}: ${error.message}`, { cause: error })
    })
    checkComplete(subject, file, byteLength)
    return file
  }

  parser.loadImageSource = (index, loader) => {
    const load: Loader['load'] = (_url, onLoad, _onProgress, onError) => {
      fetchFile(imageUris[index]!)
        .then((file) => decodeImage(file, loader))
        .then(onLoad, onError)
    }
    return loadImageSource.call(
      parser,
      index,
      isLinked(imageUris[index]) ? Object.create(loader, { load: { value: load } }) : loader,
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
