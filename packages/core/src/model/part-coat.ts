import { type Camera, type IUniform, Matrix3, Matrix4, type Object3D, Vector4 } from 'three'
import type { Coat, CoatShader } from '../base/material/coat.ts'
import { WordTexture } from '../base/material/word-texture.ts'
import { GLOW, type PartLooks } from './part-looks.ts'
import type { PartMotion } from './part-motion.ts'
import type { PartTable } from './part-table.ts'
import { type PartPass, shaderOfParts } from './part.glsl.ts'
import { GHOST_MATERIAL } from './see-inside.ts'

/** The state of a model's parts, from which all of them are drawn. */
export interface PartStates {
  readonly owner: Object3D
  readonly table: PartTable
  readonly motion: PartMotion
  readonly looks: PartLooks
  /** The opacity of a ghost where it faces the camera. */
  readonly ghostOpacity: IUniform<number>
}

/** Where a coat finds the state of the parts that it is on. */
export interface PartSource {
  readonly isShared: boolean
  readonly uniforms: Record<string, IUniform>
  /** Whether any part that this object draws has one of these bits in its style. */
  hasStyle(object: Object3D, bits: number): boolean
}

const matrix = /* @__PURE__ */ new Matrix4()

/** Colours, ghosts and places parts. */
export class PartCoat implements Coat {
  /** Over heat, which must not hide a state, and under a user's coats. */
  readonly order = 2
  readonly fitsAnyMaterial = true
  readonly shader: CoatShader
  readonly materialOverrides: Coat['materialOverrides']
  readonly uniforms: Record<string, IUniform>

  constructor(
    readonly states: PartStates,
    readonly source: PartSource,
    readonly pass: PartPass,
  ) {
    this.shader = shaderOfParts(source.isShared, pass)
    this.materialOverrides = pass === 'ghost' ? GHOST_MATERIAL : undefined
    this.uniforms = { ...source.uniforms, $ghost: states.ghostOpacity, $toView: { value: new Matrix3() } }
  }

  get hidesGlow(): boolean {
    return this.states.looks.hasColors
  }

  get shading(): number | undefined {
    const { hasColors, shading } = this.states.looks
    return hasColors ? shading : undefined
  }

  /** It needs no frame of its own, only the way from the model's to the camera's. */
  viewToFrame(camera: Camera): void {
    matrix.multiplyMatrices(camera.matrixWorldInverse, this.states.owner.matrixWorld)
    this.uniforms.$toView.value.setFromMatrix4(matrix)
  }

  glows(object: Object3D): boolean {
    return this.source.hasStyle(object, GLOW)
  }
}

/** One part that draws itself. Three uploads uniforms only when the material changes, so each such part has a coat of its own. */
export function ownSource({ motion, looks }: PartStates, index: number): PartSource {
  const [place, words] = [new Vector4(), new Uint32Array(2)]
  return {
    isShared: false,
    uniforms: {
      $motion: {
        get value() {
          return place.fromArray(motion.shown, index * 4)
        },
      },
      $words: {
        get value() {
          words[0] = looks.colors[index]
          words[1] = looks.styles[index]
          return words
        },
      },
    },
    hasStyle: (_, bits) => (looks.styles[index] & bits) !== 0,
  }
}

/** The table of meshes that draw many parts each, so that a part's colour and place cost no draw. */
export class SharedSource implements PartSource {
  readonly isShared = true
  readonly uniforms: { $table: IUniform<WordTexture>; $toLocal: IUniform<Matrix3> }
  /** For each slot, the index of its node in the part table; −1 for one that has left the model. */
  readonly indexes: Int32Array
  private written = -1

  /** @param slotsOf The slots that each mesh's vertices name. */
  constructor(
    private readonly states: PartStates,
    nodes: readonly Object3D[],
    private readonly slotsOf: ReadonlyMap<Object3D, readonly number[]>,
  ) {
    this.indexes = Int32Array.from(nodes, (node) => states.table.indexOf(node))
    this.uniforms = {
      $table: { value: new WordTexture(nodes.length * 2) },
      $toLocal: { value: new Matrix3() },
    }
  }

  hasStyle(object: Object3D, bits: number): boolean {
    const { styles } = this.states.looks
    return this.slotsOf.get(object)!.some((slot) => styles[this.indexes[slot]] & bits)
  }

  /** Uploads the table if it differs. */
  write(): void {
    const { motion, looks } = this.states
    if (this.written === motion.version + looks.version) return
    this.written = motion.version + looks.version
    const { indexes } = this
    const { shown } = motion
    const { colors, styles } = looks
    const texture = this.uniforms.$table.value
    const { floats, words } = texture
    let differs = false
    for (let slot = 0, at = 0; slot < indexes.length; slot++, at += 8) {
      const index = indexes[slot]
      if (index < 0) continue
      for (let i = 0; i < 4; i++) {
        const value = Math.fround(shown[index * 4 + i])
        if (floats[at + i] !== value) differs = true
        floats[at + i] = value
      }
      if (words[at + 4] !== colors[index] || words[at + 5] !== styles[index]) differs = true
      words[at + 4] = colors[index]
      words[at + 5] = styles[index]
    }
    if (differs) texture.needsUpdate = true
  }

  dispose(): void {
    this.uniforms.$table.value.dispose()
  }
}
