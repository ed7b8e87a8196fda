import { type ReactElement, type ReactNode, createContext, useContext, useState } from 'react'
import { useStore } from '@react-three/fiber'
import { Clock, type ClockOptions } from '#core/base/clock.ts'
import { useApplyProps } from './use-apply-props.ts'

export const ClockContext = createContext<Clock | null>(null)
const canvasClocks = new WeakMap<object, Clock>()

export interface SceneClockProps extends ClockOptions {
  children?: ReactNode
}

/** The clock that all animation inside it reads. It works inside a canvas, or around any number of them. */
export function SceneClock({ children, ...options }: SceneClockProps): ReactElement {
  const [clock] = useState(() => new Clock(options))
  useApplyProps(() => clock.setOptions(options))
  return <ClockContext value={clock}>{children}</ClockContext>
}

/** The nearest `<SceneClock>`, or else the canvas's own, which starts with its first frame. */
export function useSceneClock(): Clock {
  const provided = useContext(ClockContext)
  const canvas = useStore()
  if (provided) return provided
  if (!canvasClocks.has(canvas)) canvasClocks.set(canvas, new Clock())
  return canvasClocks.get(canvas)!
}
