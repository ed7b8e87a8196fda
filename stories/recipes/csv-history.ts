import Papa from 'papaparse'
import { useMemo } from 'react'
import { type Playback, type PlaybackOptions, usePlayback } from 'twinglow'

type Row = Record<'id' | 'time' | 'value', string>

/** The header, the rows below it, and the place of each of these columns, whose names are in lower case. */
function readTable(text: string, names: string[]): { header: string[]; rows: string[][]; places: number[] } {
  if (text.includes('\uFFFD')) throw new Error('The file is not UTF-8. Save it as "CSV UTF-8".')
  const lines = text.split(/\r\n?|\n/)
  const isHeader = (cells: string[]): boolean =>
    cells.length > 1 && names.every((name) => cells.some((cell) => cell.trim().toLowerCase() === name))
  // Papa's own guess is misled by a title and by decimal commas. The right delimiter is the one that yields the header.
  const delimiterOf = (line: string): string | undefined =>
    [',', ';', '\t', '|'].find((delimiter) => Papa.parse<string[]>(line, { delimiter }).data.some(isHeader))
  const titles = lines.slice(0, 100).findIndex(delimiterOf)
  if (titles < 0) throw new Error(`The file has no header with these columns: ${names.join(', ')}.`)

  const { data, errors } = Papa.parse<string[]>(lines.slice(titles).join('\n'), {
    delimiter: delimiterOf(lines[titles]),
    transform: (cell) => cell.trim(),
  })
  if (errors.length > 0) throw new Error(`Row ${titles + errors[0].row! + 1}: ${errors[0].message}.`)
  const [header, ...body] = data
  const keys = header.map((name) => name.toLowerCase())
  const repeated = keys.find((key, place) => key && keys.indexOf(key) < place)
  if (repeated) throw new Error(`The file has two columns named "${repeated}".`)
  // Some loggers end every row with a delimiter, but not the header.
  const width = header.length + Number(body.every((cells) => !cells.at(-1)))
  const rows = body.filter((cells, at) => {
    if (!cells.some(Boolean)) return false
    if (cells.length === header.length || cells.length === width) return true
    throw new Error(`Row ${titles + at + 2} has ${cells.length} cells, but the header has ${header.length}.`)
  })
  return { header, rows, places: names.map((name) => keys.indexOf(name)) }
}

/** Long: sensor,timestamp,temperature */
export function readLongCsv(text: string): Row[] {
  const { rows, places } = readTable(text, ['sensor', 'timestamp', 'temperature'])
  return rows.map((cells) => ({ id: cells[places[0]], time: cells[places[1]], value: cells[places[2]] }))
}

/** Wide: timestamp,T1,T2,T3 */
export function readWideCsv(text: string): Row[] {
  const { header, rows, places } = readTable(text, ['timestamp'])
  return rows.flatMap((cells) =>
    header.flatMap((id, place) =>
      place === places[0] || !cells[place] ? [] : [{ id, time: cells[places[0]], value: cells[place] }],
    ),
  )
}

/** `text` is undefined while the file is loading. */
export function useCsvPlayback(
  text: string | undefined,
  read = readLongCsv,
  options?: PlaybackOptions<Row>,
): Playback<Row> {
  const rows = useMemo(() => (text === undefined ? undefined : read(text)), [text, read])
  return usePlayback(rows, options)
}
