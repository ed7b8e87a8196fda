import { Bloom } from 'twinglow'
import { ReadingStore } from 'twinglow/core'

type Props = Record<string, unknown>

/** Props that show only beside other props or other things in the scene. */
export interface Variant {
  props?: Props
  beside?: React.ReactNode
  changes: Props
}

export interface Case {
  /** Its first word is the component's name. */
  name: string
  /** The component with whatever it needs to draw, within about 4 units of the origin. */
  render(props: Props): React.ReactNode
  /** For each prop, a value that changes what is shown. */
  changes: Props
  changesWith?: Variant[]
  /** For each prop that need not show in a still picture, a valid value. */
  unseen?: Props
  /** Components whose props it hands on, and whose cases cover those. */
  wraps?: string[]
  /** Drawn over the scene or behind it, where fog and clipping planes do not apply. */
  isOverlay?: boolean
  isAnimated?: boolean
  /** Has lines that lie in its faces, whose pixels depend on the kind of depth buffer. */
  hasEdges?: boolean
  /** Two more values of `src`, for a component that loads one. */
  sources?: string[]
}

/** Each prop of a case, with the props and the neighbours that it needs. */
export function propsOf({ changes, changesWith = [], unseen = {} }: Case) {
  const listed = ({ changes: values, props = {}, beside = null }: Variant, isSeen = true) =>
    Object.entries(values).map(([name, value]) => ({ name, value, props, beside, isSeen }))
  return [
    ...listed({ changes }),
    ...listed({ changes: unseen }, false),
    ...changesWith.flatMap((variant) => listed(variant)),
  ]
}

export function storeOf(readings) {
  const store = new ReadingStore({ staleAfter: Infinity })
  store.setMany(readings)
  return store
}

export const quiet = { onDataIssue() {} }
export const moved = { position: [0.5, 0.3, 0], rotation: [0, 1, 0], scale: 0.7, visible: false }
export const swapped = ({ position: [x, y, z] }) => [z, y, x]
export const glowing = (glow: number): Variant => ({ beside: <Bloom />, changes: { glow } })
export const inWorld = (props: Props = {}): Variant => ({
  props: { ...props, position: [1, 0.5, 0] },
  changes: { space: 'world' },
})
