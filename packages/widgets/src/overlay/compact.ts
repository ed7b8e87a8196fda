import { createContext } from 'react'

/** A legend and the toolbar stand side by side from this width, and over a timeline from this height. CSS pixels. */
const [ROOMY_WIDTH, ROOMY_HEIGHT] = [340, 180]

export const isSmallPanel = (width: number, height: number): boolean =>
  width < ROOMY_WIDTH || height < ROOMY_HEIGHT

/** In a panel narrower than this, a margin would take the room that the timeline's text needs. */
const MARGIN_WIDTH = 210

/** The room between the overlays and the panel's edge, in CSS pixels. */
export const marginOf = (width: number, height: number): number =>
  width < MARGIN_WIDTH || height < ROOMY_HEIGHT ? 3 : 10

/** True in a small panel, where the kit's overlays give up their padding. */
export const CompactContext = createContext(false)
