import type { DataIssue } from '#core/data/issues.ts'
import { toError } from '#react/base/use-apply-props.ts'
import type { Query } from './locate.ts'

/** The report on a place that a pin or a tour cannot find. Rows come and go, so that is no error. */
export function unknownPlaceIssue(
  subject: string,
  query: Query | undefined,
  cause: unknown,
  rows: number[] = [],
): DataIssue {
  return {
    cause: !query ? 'bad-position' : query.key === 'part' ? 'unknown-name' : 'unknown-id',
    rows,
    message: `${subject}: ${toError(cause).message.replace(/^Twinglow: /, '')}`,
  }
}
