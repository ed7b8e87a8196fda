export const PLACEMENTS = [
  'top-left',
  'top',
  'top-right',
  'left',
  'right',
  'bottom-left',
  'bottom-right',
  'bottom',
] as const

/** A corner or side of the panel. `"bottom"` is a row of its own, across the whole width. */
export type Placement = (typeof PLACEMENTS)[number]
