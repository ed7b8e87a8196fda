// Writes the sample models, in metres, to stories/public/models. Run: node scripts/sample-models/make.mjs
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import { draco, meshopt } from '@gltf-transform/functions'
import draco3d from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { bridge } from './bridge.mjs'
import { dataHall } from './data-hall.mjs'
import { granary } from './granary.mjs'

const stories = resolve(import.meta.dirname, '../../stories')
// The simulated sensors are placed from the same dimensions.
const sites = JSON.parse(readFileSync(resolve(stories, 'support/sites.json'), 'utf8'))

await MeshoptEncoder.ready
const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
  'draco3d.encoder': await draco3d.createEncoderModule(),
  'meshopt.encoder': MeshoptEncoder,
})

for (const [name, document, compress] of [
  ['data-hall', dataHall(sites.hall), draco({ quantizePosition: 16 })],
  ['bridge', bridge(sites.bridge), meshopt({ encoder: MeshoptEncoder, quantizePosition: 16 })],
  ['granary', granary(sites.granary), meshopt({ encoder: MeshoptEncoder, quantizePosition: 16 })],
]) {
  await io.write(resolve(stories, `public/models/${name}.glb`), await document.transform(compress))
}
