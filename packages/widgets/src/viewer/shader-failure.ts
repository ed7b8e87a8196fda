import type { Material, Mesh, Object3D, WebGLRenderer } from 'three'

/** What three keeps of a program's compiling and linking, if there was anything to say. */
interface Program {
  diagnostics?: {
    runnable: boolean
    programLog: string
    vertexShader: { log: string }
    fragmentShader: { log: string }
  }
}

const hasFailed = (program: unknown): boolean => (program as Program)?.diagnostics?.runnable === false

/** Throws if something in the scene could not be drawn. Three only logs that, and leaves it out of the picture. */
export function checkShaders(renderer: WebGLRenderer, scene: Object3D): void {
  // Other viewers have programs on this renderer too.
  if (!renderer.info.programs?.some(hasFailed)) return
  scene.traverseVisible((object) => {
    for (const material of [(object as Mesh).material ?? []].flat() as Material[]) {
      const { currentProgram } = renderer.properties.get(material) as { currentProgram?: Program }
      if (!hasFailed(currentProgram)) continue
      const { programLog, vertexShader, fragmentShader } = currentProgram!.diagnostics!
      const [cause] = (vertexShader.log || fragmentShader.log || programLog).split('\n')
      const name = material.name || object.name
      throw new Error(
        `Twinglow: this device cannot run the shader of a ${material.type}${name && ` (${name})`}. ${cause}`,
      )
    }
  })
}
