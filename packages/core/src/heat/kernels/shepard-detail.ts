/** Up to this many sites, the field follows the whole sum closely. Above, far levels are left out to save memory. */
const FULL_DETAIL_SITES = 150_000
/** Up to this many sites, short lists are worth any memory. It is also the number whose far field the largest layouts get. */
const FEW_SITES = 2000
/** Above this many sites, memory matters more than short lists. */
const MANY_SITES = 20_000
/** A plane can afford a soft radius of this many cells at any power, and a terrain's shading needs it. */
const LEAST_FLAT_RADIUS = 3

/** How a layout of some size trades accuracy against time and memory. */
export interface Detail {
  /** Where a sharp weight ends, in cells of its level's grid. */
  softRadius: number
  /** That grid has 2 cells, doubled `extraDepth` times, across the largest cell around the site that holds no more sites than this. */
  nearCrowd: number
  extraDepth: number
  /** The far field is refined only in cells that hold more sites than this. */
  farCrowd: number
  /** For `ListOptions`. */
  largestRadiusInCells?: number
}

/** The soft radius, in cells, that keeps the field within 5% of the range even between two lone readings. Found by measurement. */
const radiusFor = (power: number): number => Math.max(0.8 * power, 0.9 + 0.5 * power)

export function chooseDetail(count: number, isFlat: boolean, power: number): Detail {
  if (count > FULL_DETAIL_SITES) {
    const farCrowd = (7 * count) / FEW_SITES
    return isFlat
      ? { softRadius: LEAST_FLAT_RADIUS, nearCrowd: 4, extraDepth: 1, farCrowd: farCrowd / 2 }
      : { softRadius: 1.5, nearCrowd: 4, extraDepth: 0, farCrowd }
  }
  const isMany = count > MANY_SITES
  // In a solid, new readings cost the sites times the radius cubed. No power may cost more than the default does at its most sites.
  const softRadius = isFlat
    ? Math.max(LEAST_FLAT_RADIUS, radiusFor(power))
    : Math.min(radiusFor(power), radiusFor(3) * Math.cbrt(FULL_DETAIL_SITES / count))
  // A wide radius makes long lists, and a finer grid shortens them again.
  const extraDepth = (isFlat ? 1 : 0) + (softRadius > (isFlat ? 5 : 3.5) && !isMany ? 1 : 0)
  const crowd = isFlat ? 7 : isMany ? 14 : count > FEW_SITES || extraDepth > 0 ? 7 : 3
  const largestRadiusInCells = isFlat ? undefined : isMany ? 0.65 : count > FEW_SITES ? 1.25 : undefined
  return { softRadius, nearCrowd: crowd, extraDepth, farCrowd: crowd, largestRadiusInCells }
}
