import { Vector3 } from 'three'
import { finish } from '../../base/sliced-job.ts'
import { KrigingKernel } from '../kriging/kriging-kernel.ts'
import { MOST_AT_ONCE, SlicedKriging } from '../kriging/sliced-kriging.ts'
import type { HeatSettings } from '../options.ts'
import { DensityGridKernel } from './density-grid.ts'
import type { Kernel, Layout } from './kernel.ts'
import { mergeCrowds } from './merge-crowds.ts'
import { NearestKernel } from './nearest.ts'
import { ShepardKernel } from './shepard.ts'
import { WithinRadiusKernel } from './within-radius.ts'

/** The default radius of a density, as a share of the site's size. Space is emptier than a plane. */
const DENSITY_RADIUS = { flat: 0.05, solid: 0.08 }

/** @param onChange Called by a kernel that works between frames, when it has something new to show. */
export function createKernel<Row>(
  layout: Layout,
  { interpolation, radius, power, maxUncertainty }: HeatSettings<Row>,
  onChange: () => void,
): Kernel {
  if (interpolation === 'kriging') {
    const drawsDoubt = maxUncertainty !== undefined
    return layout.space.placed > MOST_AT_ONCE
      ? new SlicedKriging(layout, drawsDoubt, onChange)
      : finish(KrigingKernel.build(layout, drawsDoubt))
  }
  const reach = radius === undefined ? undefined : radius * layout.space.scale.x
  if (interpolation === 'nearest') return new NearestKernel(layout, reach)
  if (interpolation === 'idw' && (reach ?? Infinity) === Infinity)
    return new ShepardKernel(layout, power, reach === Infinity)
  if (interpolation !== 'density') return new WithinRadiusKernel(layout, interpolation, reach, power)

  const extent = layout.space.fieldBounds().getSize(new Vector3())
  const size = Math.max(...extent, layout.contentSize * Math.SQRT1_2) || 1
  const grid = new DensityGridKernel(
    layout,
    reach ?? size * DENSITY_RADIUS[layout.space.isFlat ? 'flat' : 'solid'],
  )
  if (grid.fits()) return grid
  const merged = mergeCrowds(layout, grid.reach / (layout.space.isFlat ? 12 : 5))
  return new WithinRadiusKernel(merged, interpolation, grid.reach, power)
}
