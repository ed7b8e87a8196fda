import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'

const FOLDER = 'test/references'
/** A hairline across a tenth of the picture is more pixels than this. */
const MAX_DIFFERENT_PIXELS = 40

/** Dashboards, and the first story of each file. Stories on a timer or on sample data cannot be compared. */
export function hasReference({ id, file, tags }, stories) {
  const isSteady = (story) => !story.tags.some((tag) => ['live', 'sample-data', 'no-picture'].includes(tag))
  if (!isSteady({ tags })) return false
  return (
    id.startsWith('dashboards') || stories.find((story) => story.file === file && isSteady(story)).id === id
  )
}

export function acceptReference(id, picture) {
  mkdirSync(FOLDER, { recursive: true })
  writeFileSync(`${FOLDER}/${id}.png`, picture)
}

/** Returns what is wrong, if anything, and then writes the difference to `diffPath`. */
export function compareWithReference(id, picture, diffPath) {
  if (!existsSync(`${FOLDER}/${id}.png`)) return 'no reference image'
  const [now, reference] = [picture, readFileSync(`${FOLDER}/${id}.png`)].map((png) => PNG.sync.read(png))
  if (now.width !== reference.width || now.height !== reference.height) return 'not the size of its reference'
  const diff = new PNG({ width: now.width, height: now.height })
  // Antialiased pixels count, because a thin line is made of nothing else.
  const different = pixelmatch(now.data, reference.data, diff.data, now.width, now.height, {
    threshold: 0.06,
    includeAA: true,
  })
  if (different <= MAX_DIFFERENT_PIXELS) return undefined
  writeFileSync(diffPath, PNG.sync.write(diff))
  return `${different} pixels differ from the reference: ${diffPath}`
}
