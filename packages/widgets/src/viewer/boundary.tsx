import { Component, type ReactNode, useEffect } from 'react'
import { toError } from '#react/base/use-apply-props.ts'
import { Retry, kindOf, textPropsOf } from './retry.ts'
import type { ViewerState } from './viewer-state.ts'

interface BoundaryProps {
  viewer: ViewerState
  children: ReactNode
}

interface BoundaryState {
  /** On trial, the children are mounted behind the error panel, which stays until their effects have run. */
  phase: 'sound' | 'failed' | 'trial'
}

function AfterEffects({ run }: { run: () => void }): null {
  useEffect(run, [run])
  return null
}

/** Hands an error to the viewer's panel, and withdraws it once newer children mount without one. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { phase: 'sound' }
  private readonly retry = new Retry(() => this.setState({ phase: 'trial' }))
  private triedChildren: ReactNode
  private lastError: Error | undefined
  /** Whether a trial has got as far as effects, which may start downloads. */
  private hasRemounted = false
  private hasNewChildren = false

  static getDerivedStateFromError(): BoundaryState {
    return { phase: 'failed' }
  }

  override componentDidCatch(cause: unknown): void {
    const error = toError(cause)
    this.retry.pace(this.hasRemounted && !this.hasNewChildren && kindOf(error) === kindOf(this.lastError))
    this.hasRemounted = false
    this.lastError = error
    this.props.viewer.recordError(this, error)
  }

  /** Also called when Suspense shows it again. */
  override componentDidMount(): void {
    if (this.state.phase === 'failed' && this.lastError) this.retry.hurry()
  }

  override componentDidUpdate(previous: BoundaryProps): void {
    const { viewer, children } = this.props
    this.hasNewChildren = children !== previous.children
    if (this.state.phase === 'sound') viewer.recordError(this, null)
    else if (this.state.phase === 'trial') this.hasRemounted = true
    else if (children === this.triedChildren) return
    else if (textPropsOf(children) === textPropsOf(this.triedChildren)) this.retry.request()
    else this.retry.hurry()
  }

  override componentWillUnmount(): void {
    this.retry.cancel()
    this.props.viewer.recordError(this, null)
  }

  private readonly endTrial = (): void =>
    this.setState(({ phase }) => (phase === 'trial' ? { phase: 'sound' } : null))

  override render(): ReactNode {
    if (this.state.phase === 'failed') return null
    this.triedChildren = this.props.children
    return (
      <>
        {this.props.children}
        {this.state.phase === 'trial' && <AfterEffects run={this.endTrial} />}
      </>
    )
  }
}
