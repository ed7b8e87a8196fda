import { useMemo, useSyncExternalStore } from 'react'
import type { Dataset } from '#core/contract/dataset.ts'
import { commonestColor } from '#core/model/commonest-color.ts'
import type { AnyModel } from '#core/model/model.ts'
import { toCss } from '#core/scale/parse-color.ts'

/** CSS colours. With no `background` it is clear. */
export interface BareLook {
  background?: string
  frame?: string
}

const none = (): undefined => undefined

/** What shows where heat has no reading: a model's own colour, the edges of its x-ray, or else nothing. */
export function useBareLook(dataset: Dataset | undefined): BareLook {
  const assembly = (dataset as { frame?: Partial<AnyModel> } | undefined)?.frame?.assembly
  const subscribe = assembly?.changed.subscribe ?? (() => none)
  const choice = useSyncExternalStore(subscribe, () => assembly?.choiceVersion, none)
  const frame = useSyncExternalStore(subscribe, () => assembly?.xrayColor && toCss(assembly.xrayColor), none)
  return useMemo(
    () => (frame || choice === undefined ? { frame } : { background: commonestColor(assembly!) }),
    [assembly, choice, frame],
  )
}
