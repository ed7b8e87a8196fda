import type { Camera, IUniform, Matrix4, Object3D } from 'three'
import { KitObject } from '../kit-object.ts'
import type { Coat, CoatShader } from './coat.ts'
import { Painter } from './painter.ts'

/** An object that paints its children with a coat. A subclass gives `shader`, `uniforms` and `setOptions`. */
export abstract class CoatGroup<Options> extends KitObject<Options> implements Coat {
  /** Over heat, which is 0, and under scan bands, which are 10. */
  readonly order: number = 5
  abstract readonly shader: CoatShader
  abstract readonly uniforms: Record<string, IUniform>
  private readonly painter = new Painter(this)

  /** Whether the shader adds to `twGlow` anywhere on this child just now. */
  glows(_object: Object3D): boolean {
    return false
  }

  /** By default, the coat's frame is this object's own. */
  viewToFrame(camera: Camera, target: Matrix4): void {
    target.copy(this.matrixWorld).invert().multiply(camera.matrixWorld)
  }

  /** Paints whatever has been added, or given another material. A subclass that animates calls this too. */
  update(_time: number): void {
    this.painter.paint(this)
  }

  /** Gives the children their own materials back. */
  dispose(): void {
    this.painter.clear()
  }
}
