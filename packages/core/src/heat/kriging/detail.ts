/** How a layout trades accuracy against time and memory. */
export interface Detail {
  /** How far a sensor's tip reaches, in sides of the cell that a point is in. More makes the cells finer. */
  reach: number
  /** A cell is split while more tips than this reach it. */
  crowd: number
  /** The most sensors that a patch is solved with. */
  members: number
  /** The most sensors and cells that a patch holds, unless its whole region is solved as one. */
  patchSites: number
  patchLeaves: number
}

type Step = [
  upToSites: number,
  ...detail: [reach: number, crowd: number, members: number, sites: number, leaves: number],
]

const SOLID: Step[] = [
  [80, 4, 12, 128, 16, 1500],
  [150, 2.8, 12, 128, 16, 1500],
  [1500, 1.5, 12, 80, 16, 600],
  [20_000, 0.75, 12, 48, 16, 100],
  [200_000, 0.45, 14, 32, 20, 64],
  [Infinity, 0.3, 24, 30, 24, 32],
]
const FLAT: Step[] = [
  [150, 6, 8, 128, 24, 1500],
  [1500, 4, 12, 80, 24, 600],
  [20_000, 1.5, 12, 48, 20, 160],
  [200_000, 0.8, 12, 32, 20, 64],
  [Infinity, 0.4, 18, 28, 20, 32],
]

/** Up to this many sensors in a region, a pixel sums them all, which needs no cells and is exact. */
export const EXACT_SITES = 24

/** Those that suit this many sites, from the finest on. */
export function detailsFor(sites: number, isFlat: boolean): Detail[] {
  return (isFlat ? FLAT : SOLID)
    .filter(([upToSites]) => sites <= upToSites)
    .map(([, reach, crowd, members, patchSites, patchLeaves]) => ({
      reach,
      crowd,
      members,
      patchSites,
      patchLeaves,
    }))
}
