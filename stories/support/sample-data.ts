import { type DSVRowString, csvParse } from 'd3-dsv'

/** True if the `SAMPLE_DATA` environment variable named a folder of real data sets. */
export const hasSampleData = Boolean(import.meta.env.HAS_SAMPLE_DATA)

export const sampleUrl = (path: string): string => `/sample-data/${path}`

/** Rows of text, as a CSV parser leaves them. */
export async function loadSampleCsv(path: string): Promise<DSVRowString[]> {
  return csvParse(await (await fetch(sampleUrl(path))).text())
}
