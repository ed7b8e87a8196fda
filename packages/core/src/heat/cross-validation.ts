import { Vector3 } from 'three'
import { type Steps, finishInSlices } from '../base/sliced-job.ts'
import type { RowSet } from '../data/row-set.ts'
import type { FieldIndex } from './field-index.ts'
import type { KernelSample } from './kernels/kernel.ts'
import { predictByKriging } from './kriging/predict.ts'

export interface CrossValidation {
  /** The root of the mean squared difference between `value` and `predicted`, or null if nothing could be predicted. */
  rmse: number | null
  /** Each row that has a reading, in the order of `data`. `predicted` is null where no other sensor reaches. */
  rows: { id: string; value: number; predicted: number | null }[]
}

/** Other interpolations leave out one row at a time, or of more rows than this, every so-manieth. */
const MAX_ROUNDS = 250
const IN_THE_AIR = /* @__PURE__ */ new Vector3()

/** What a field is made of at one moment. */
export interface Survey {
  rows: RowSet<unknown>
  positions: Float64Array
  values: Float64Array
}

/**
 * Predicts each reading from the others, a few milliseconds at a time.
 * @param surveyNow It is asked again if the index changes meanwhile.
 * @param restore Gives the kernel its readings back.
 */
export async function crossValidate(
  index: FieldIndex,
  surveyNow: () => Survey,
  restore: () => void,
): Promise<CrossValidation> {
  const { layout, kernel } = index
  const survey = surveyNow()
  if (!layout || !kernel) return { rmse: null, rows: [] }
  if (kernel.uncertaintyAt)
    return compare(survey, await finishInSlices(predictByKriging(layout, survey.values)))
  const { version } = index
  await index.whenReady()
  const predicted = await finishInSlices(predictInRounds(index, version, survey, restore))
  return predicted ? compare(survey, predicted) : crossValidate(index, surveyNow, restore)
}

/** Gives nothing if the index is no longer at that version. */
function* predictInRounds(
  index: FieldIndex,
  version: number,
  { positions, values }: Survey,
  restore: () => void,
): Steps<Float64Array | undefined> {
  const kernel = index.kernel!
  const predicted = new Float64Array(values.length).fill(NaN)
  const [point, found]: [Vector3, KernelSample] = [new Vector3(), { value: 0, coverage: 0, rise: 1 }]
  for (let round = 0; round < Math.min(values.length, MAX_ROUNDS); round++) {
    if (index.version !== version) return undefined
    kernel.setValues(
      index.inIndexOrder(values.map((value, row) => (row % MAX_ROUNDS === round ? NaN : value))),
    )
    for (let row = round; row < values.length; row += MAX_ROUNDS) {
      if (Number.isNaN(values[row])) continue
      index.sampleKernel(
        point.fromArray(positions, row * 3),
        IN_THE_AIR,
        index.regionOfRow?.[row] ?? 0,
        found,
      )
      if (found.coverage > 0) predicted[row] = found.value
    }
    restore()
    yield 0
  }
  return predicted
}

function compare({ rows, values }: Survey, predictions: Float64Array): CrossValidation {
  const found: CrossValidation['rows'] = []
  let [squares, count] = [0, 0]
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return
    const predicted = Number.isNaN(predictions[row]) ? null : predictions[row]
    found.push({ id: rows.idAt(row), value, predicted })
    if (predicted === null) return
    squares += (predicted - value) ** 2
    count++
  })
  return { rmse: count > 0 ? Math.sqrt(squares / count) : null, rows: found }
}
