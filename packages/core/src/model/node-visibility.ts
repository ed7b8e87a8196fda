import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'

const EXTENSION = 'KHR_node_visibility'

/** The extension hides a node with its descendants and their lights, which is what three's `visible` does. */
export function nodeVisibilityPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  const nodes: { extensions?: Record<string, { visible?: boolean }> }[] = parser.json.nodes ?? []
  return {
    name: EXTENSION,
    async afterRoot() {
      for (const [index, { extensions }] of nodes.entries())
        if (extensions?.[EXTENSION]?.visible === false)
          (await parser.getDependency('node', index)).visible = false
    },
  }
}
