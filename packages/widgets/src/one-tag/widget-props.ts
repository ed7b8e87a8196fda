import type { ReactNode } from 'react'
import type { LegendProps } from '../legend/legend.tsx'
import type { ViewerProps } from '../viewer/viewer-props.ts'

const VIEWER_KEYS = [
  'camera',
  'controls',
  'autoRotate',
  'reducedMotion',
  'toolbar',
  'tooltip',
  'lights',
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
  const isViewers = ([key]: [string, unknown]): boolean => (VIEWER_KEYS as readonly string[]).includes(key)
  const entries = Object.entries(props)
  return {
    viewer: { label: title, ...Object.fromEntries(entries.filter(isViewers)) },
    legend: legend ? { title, ...(legend === true ? {} : legend) } : undefined,
    component: Object.fromEntries(entries.filter((entry) => !isViewers(entry))) as never,
  }
}
