import { Group } from 'three'

/** What every core object shares. Constructors have no side effects. */
export abstract class KitObject<Options> extends Group {
  /** Called when the picture is out of date. Assign it if you render on demand. */
  requestFrame: () => void = () => {}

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
