import type { ReactNode } from 'react'
import type { LegendProps } from '../legend/legend.tsx'
import type { ViewerProps } from '../viewer/viewer-props.ts'

const VIEWER_KEYS = [
  'camera',
  'view',
  'viewCube',
  'controls',
  'autoRotate',
  'reducedMotion',
  'toolbar',
  'tooltip',
  'lights',
  'quality',
  'frameloop',
  'maxPixelRatio',
  'label',
  'onError',
  'className',
  'style',
  'theme',
  'locale',
  'messages',
  'ref',
] as const satisfies (keyof ViewerProps)[]

/** What every one-tag widget takes besides its component's own props. */
export interface WidgetProps extends Pick<ViewerProps, (typeof VIEWER_KEYS)[number]> {
  /** What is measured. It heads the legend and, unless there is a `label`, names the panel. */
  title?: string
  /** `false` for none, or the legend's props. @default true */
  legend?: boolean | LegendProps
  /** More of the scene, inside the widget's component. */
  children?: ReactNode
}

/** The props that have one of these names, and the others. */
export function splitProps(props: object, names: readonly string[]): [named: object, others: object] {
  const entries = Object.entries(props)
  const pick = (isNamed: boolean): object =>
    Object.fromEntries(entries.filter(([key]) => names.includes(key) === isNamed))
  return [pick(true), pick(false)]
}

/** Sorts a widget's props into the viewer's, the legend's and its component's. */
export function splitWidgetProps<Props extends WidgetProps>({
  title,
  legend = true,
  ...props
}: Props): {
  viewer: ViewerProps
  legend: LegendProps | undefined
  component: Omit<Props, Exclude<keyof WidgetProps, 'children'>>
} {
  const [viewer, component] = splitProps(props, VIEWER_KEYS)
  return {
    viewer: { label: title, ...viewer },
    legend: legend ? { title, ...(legend === true ? {} : legend) } : undefined,
    component: component as never,
  }
}
