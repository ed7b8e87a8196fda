import type { Case } from './cases/case.tsx'
import { EFFECTS } from './cases/effects.tsx'
import { HEAT } from './cases/heat.tsx'
import { LOADING } from './cases/loading.tsx'
import { MAPS } from './cases/maps.tsx'
import { LOADING_MODELS, MODELS } from './cases/models.tsx'
import { PLANS } from './cases/plans.tsx'

/** The public scene components that draw in their first frame. */
export const COMPONENTS: Case[] = [...HEAT, ...MODELS, ...MAPS, ...EFFECTS]

export const SCENE_COMPONENTS: Case[] = [...COMPONENTS, ...LOADING, ...LOADING_MODELS, ...PLANS]
