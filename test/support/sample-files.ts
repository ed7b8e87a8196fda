import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { type DSVRowString, csvParse } from 'd3-dsv'

/** For tests that run in Node: a CSV file from the `SAMPLE_DATA` folder, as rows of text. */
export function readSampleCsv(path: string): DSVRowString[] {
  return csvParse(readFileSync(resolve(process.env.SAMPLE_DATA!, path), 'utf8'))
}
