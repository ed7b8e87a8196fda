import { type Box3, Group } from 'three'

/** What every core object shares. Constructors have no side effects. */
export abstract class KitObject<Options> extends Group {
  /** Called when the picture is out of date. Assign it if you render on demand. */
  requestFrame: () => void = () => {}
  /** @internal Asks for a frame in which only what moves is out of date. */
  requestMotion: () => void = () => this.requestFrame()
  /** @internal Asks for a frame in which solid things have other colours and the same shapes: all, or those in a box of the world. */
  requestColors: (box?: Box3) => void = () => this.requestFrame()

  /**
   * Replaces all options: one that is left out returns to its default. Inline arrays, objects and
   * functions are compared by what they yield, so calling this with unchanged content rebuilds nothing.
   */
  abstract setOptions(options: Options): void

  /**
   * Call before each render.
   * @param time Seconds on the scene's clock.
   * @param still True while that clock is paused or held, so that transitions complete at once.
   * @param held True while it is set to an exact moment, so that runs count from its zero and not from mounting.
   */
  abstract update(time: number, still?: boolean, held?: boolean): void

  /** Frees what the object holds. It stays usable, and takes it again on the next `setOptions`. */
  abstract override dispose(): void
}
