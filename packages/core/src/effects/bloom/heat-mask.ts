import { CustomBlending, type Material, OneMinusSrcAlphaFactor, ZeroFactor } from 'three'

const ERASE = { blending: CustomBlending, blendSrc: ZeroFactor, blendDst: OneMinusSrcAlphaFactor }

type Blend = Pick<Material, keyof typeof ERASE>

function copyBlend(from: Blend, to: Blend): void {
  to.blending = from.blending
  to.blendSrc = from.blendSrc
  to.blendDst = from.blendDst
}

/** Makes materials erase what they cover for one render, whatever their shaders write. */
export class HeatMask {
  private readonly entries: (Blend & { material: Material | undefined })[] = []
  private count = 0

  add(material: Material): void {
    const entry = (this.entries[this.count++] ??= { ...ERASE, material })
    entry.material = material
    copyBlend(material, entry)
  }

  apply(): void {
    for (let i = 0; i < this.count; i++) copyBlend(ERASE, this.entries[i].material!)
  }

  restore(): void {
    for (let i = 0; i < this.count; i++) copyBlend(this.entries[i], this.entries[i].material!)
  }

  clear(): void {
    while (this.count > 0) this.entries[--this.count].material = undefined
  }
}
