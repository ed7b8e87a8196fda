import { useMemo, useSyncExternalStore } from 'react'
import type { Dataset } from '#core/contract/dataset.ts'
import { commonestColors } from '#core/model/commonest-colors.ts'
import type { AnyModel } from '#core/model/model.ts'
import { toCss } from '#core/scale/parse-color.ts'

/** In CSS. With no `background` it is clear. */
export interface BareLook {
  background?: string
  frame?: string
}

const none = (): undefined => undefined
const never = (): (() => void) => none

const backgroundOf = ([first, second]: string[]): string | undefined =>
  second ? `linear-gradient(135deg, ${first} 50%, ${second} 0)` : first

/** What shows where heat has no reading: a model's own colours, the edges of its x-ray, or else nothing. */
export function useBareLook(dataset: Dataset | undefined): BareLook {
  const assembly = (dataset as { frame?: Partial<AnyModel> } | undefined)?.frame?.assembly
  const subscribe = assembly?.changed.subscribe ?? never
  const choice = useSyncExternalStore(subscribe, () => assembly?.choiceVersion, none)
  const ghosts = useSyncExternalStore(subscribe, () => assembly?.states.motion.ghosts, none)
  const frame = useSyncExternalStore(subscribe, () => assembly?.xrayColor && toCss(assembly.xrayColor), none)
  return useMemo(
    () => (frame || !assembly ? { frame } : { background: backgroundOf(commonestColors(assembly)) }),
    [assembly, choice, ghosts, frame],
  )
}
