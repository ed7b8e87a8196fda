import { type IUniform, Vector2 } from 'three'
import type { ColorScale } from '../scale/color-scale.ts'
import { ColorTable } from '../scale/color-table.ts'
import { DENSITY_FADE_SHARE } from './heat-field.glsl.ts'
import type { Packing } from './kernels/kernel.ts'

/** What the shader code of a field reads. Views hold on to the uniforms, so they are changed and never replaced. */
export class FieldUniforms {
  private readonly table = new ColorTable()
  readonly all: Record<string, IUniform> = {
    ...this.table.uniforms,
    $toShare: { value: new Vector2() },
    $fadeBelow: { value: 0 },
    $toDoubt: { value: 0 },
  }
  private scale: ColorScale | undefined

  assign(values: Record<string, unknown>): void {
    for (const name in values) (this.all[name] ??= { value: null }).value = values[name]
  }

  setAnnex(words: Uint32Array | undefined): void {
    this.table.setAnnex(words)
  }

  /** Where the slope is unknown, so is the error, and all is hatched. */
  setDoubt(slope: number, maxUncertainty: number): void {
    const perVariance = slope === 0 ? 0 : slope / maxUncertainty ** 2
    this.all.$toDoubt.value = perVariance < 1e30 ? perVariance : 1e30
  }

  setScale(colorScale: ColorScale, { offset, scale }: Packing, isDensity: boolean): void {
    if (colorScale !== this.scale) this.table.write((this.scale = colorScale))
    const [min, max] = colorScale.domain
    this.all.$toShare.value.set(scale / (max - min), (offset - min) / (max - min))
    this.all.$fadeBelow.value = isDensity ? ((max - min) * DENSITY_FADE_SHARE) / scale : 0
  }

  dispose(): void {
    this.table.dispose()
  }
}
