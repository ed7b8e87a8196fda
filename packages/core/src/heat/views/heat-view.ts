import { type Box3, Matrix4 } from 'three'
import type { HeatField } from '../heat-field.ts'
import { KitObject } from '../../base/kit-object.ts'
import { markAsEffect } from '../../base/roles.ts'

export interface HeatViewOptions {
  /** The field to show. In React, the heat component around the view supplies it. */
  field: HeatField
}

/** Something that shows a field in the air, and follows it. It has no surface, so zones and walls take no step from it. */
export abstract class HeatView<Options extends HeatViewOptions> extends KitObject<Options> {
  protected field: HeatField | undefined
  private unsubscribe: (() => void) | undefined
  private revision = -1

  constructor() {
    super()
    markAsEffect(this)
  }

  setOptions({ field }: Options): void {
    if (field !== this.field || !this.unsubscribe) {
      this.unsubscribe?.()
      this.field = field
      const stops = [field.displayed, field.reread].map((signal) =>
        signal.subscribe(() =>
          field.revision === this.revision ? this.followReadings(field) : this.followAll(field),
        ),
      )
      this.unsubscribe = () => stops.forEach((stop) => stop())
    }
    this.followAll(field)
  }

  update(): void {}

  dispose(): void {
    this.unsubscribe?.()
    this.unsubscribe = undefined
  }

  /** Called whenever the options change, or the field in more than its readings. */
  protected abstract follow(field: HeatField): void

  /** Called when only the readings have changed, so in every frame of a transition or a playback. */
  protected followReadings(_field: HeatField): void {}

  private followAll(field: HeatField): void {
    this.revision = field.revision
    this.follow(field)
  }

  /** The box to fill, in the parent's frame: that of what is painted, or else the sensors' with some room. */
  protected boundsOf(field: HeatField): Box3 {
    const { contentBounds, space } = field.index
    const bounds = contentBounds.isEmpty()
      ? space.bounds.clone().expandByScalar(field.reach)
      : contentBounds.clone()
    if (!this.parent || (this.parent === field.frame && field.settings.space === 'local')) return bounds
    this.parent.updateWorldMatrix(true, false)
    return bounds.applyMatrix4(
      new Matrix4().copy(this.parent.matrixWorld).invert().multiply(field.matrixWorld),
    )
  }
}
