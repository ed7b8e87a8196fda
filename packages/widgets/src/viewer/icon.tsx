import type { ReactElement } from 'react'

/** A line drawing on a grid of 16 × 16, in the colour of the text. */
export function Icon({ path, size = 15 }: { path: string; size?: number }): ReactElement {
  return (
    <svg aria-hidden width={size} height={size} viewBox="0 0 16 16" fill="none" stroke="currentColor">
      <path d={path} strokeWidth={1.3} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  )
}
