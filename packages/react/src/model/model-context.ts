import { createContext } from 'react'
import type { AnyModel } from '#core/model/model.ts'

/** The `<Model>` or `<HeatmapModel>` around a component. */
export const ModelContext = createContext<AnyModel | undefined>(undefined)
