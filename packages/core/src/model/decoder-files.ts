import { LoadingManager } from 'three'

/**
 * Before 0.185, three's loaders ask for their decoders by bare file name. This answers with files that the app's
 * bundler finds through `import.meta.url`. Later loaders ask for their own by full URL, which passes unchanged.
 */
export function decoderFiles(): LoadingManager {
  // The package's build copies these beside this module.
  const files: Record<string, URL> = {
    'draco_wasm_wrapper.js': new URL('three/examples/jsm/libs/draco/draco_wasm_wrapper.js', import.meta.url),
    'draco_decoder.wasm': new URL('three/examples/jsm/libs/draco/draco_decoder.wasm', import.meta.url),
    'basis_transcoder.js': new URL('three/examples/jsm/libs/basis/basis_transcoder.js', import.meta.url),
    'basis_transcoder.wasm': new URL('three/examples/jsm/libs/basis/basis_transcoder.wasm', import.meta.url),
  }
  return new LoadingManager().setURLModifier((url) => String(files[url] ?? url))
}
