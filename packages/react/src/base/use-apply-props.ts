import { useLayoutEffect, useState } from 'react'
import { type ViewerHost, useViewerHost } from './viewer-host.ts'

export const toError = (cause: unknown): Error => (cause instanceof Error ? cause : new Error(String(cause)))

/** Runs `apply`, and reports what it throws as the owner's error. If it succeeds, that error is withdrawn. */
export function applyOrReport(host: ViewerHost, owner: object, apply: () => void): void {
  try {
    apply()
  } catch (cause) {
    return host.setError(owner, toError(cause))
  }
  host.setError(owner, null)
}

/**
 * Runs `apply` after every render. In a viewer, an error stands only until a later run succeeds, and unmounts
 * nothing, so whatever state caused it can correct it. In a plain canvas it goes to the nearest error boundary.
 */
export function useApplyProps(apply: () => void): void {
  const host = useViewerHost()
  const [owner] = useState({})
  useLayoutEffect(() => (host ? applyOrReport(host, owner, apply) : void apply()))
  useLayoutEffect(() => () => host?.setError(owner, null), [host, owner])
}
