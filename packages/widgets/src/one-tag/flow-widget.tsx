import { type ReactElement, useContext, useLayoutEffect, useState } from 'react'
import { ValueScale, type ValueScaleOptions } from '#core/scale/value-scale.ts'
import { IssueList, IssueReporter } from '#core/data/issues.ts'
import { readReading } from '#core/data/reading.ts'
import { type Accessor, absentFieldError, toRows } from '#core/data/rows.ts'
import { defaultValue } from '#core/data/samples.ts'
import { checkCallbacks } from '#core/base/options.ts'
import { FlyLine, type FlyLineProps } from '#react/layers/fly-line.tsx'
import { formatNumber, withUnit } from '../config/format-number.ts'
import { fillMessage } from '../config/messages.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { Legend, type LegendProps } from '../legend/legend.tsx'
import { describeReadings } from '../viewer/summary.tsx'
import { ViewerContext } from '../viewer/viewer-state.ts'
import { Viewer } from '../viewer/viewer.tsx'
import { type GeoWidgetProps, OptionalGeo } from './optional-geo.tsx'
import { type WidgetProps, splitWidgetProps } from './widget-props.ts'

interface FlowsProps<Row> extends Omit<FlyLineProps<Row>, 'ref'>, ValueScaleOptions {
  /** The size of a flow, which sets its colour and shows in the legend and the tooltip. @default row.value or a feature's properties.value, if there is one */
  getValue?: Accessor<Row, unknown>
}

export interface FlowWidgetProps<Row = unknown> extends FlowsProps<Row>, WidgetProps, GeoWidgetProps {}

const FLOW_COLORS = ['#2f7bff', '#19c8d8', '#ffc83d', '#ff4d5e']
const UNKNOWN_COLOR = '#8b94a3'

function Flows<Row>({
  legend,
  getValue,
  domain,
  colors: givenColors,
  bands,
  unit,
  ...lines
}: FlowsProps<Row> & { legend: LegendProps | undefined }): ReactElement {
  const colors = givenColors ?? FLOW_COLORS
  const look = useWidgetLook()
  const { locale, messages } = look
  const host = useContext(ViewerContext)!.state
  const [hadValues, setHadValues] = useState(false)
  const [shown] = useState(() => new ValueScale())
  const [reporter] = useState(() => new IssueReporter())
  const isLoading = lines.data === undefined && !lines.from && !lines.path

  checkCallbacks({ getValue, onDataIssue: lines.onDataIssue })
  const rows = toRows(lines.data ?? [])
  const given = rows.map((row, index) =>
    row == null ? undefined : getValue ? getValue(row, index) : defaultValue(row),
  )
  // Once a feed has had values, rows without any are a gap in it: unknown, and neither an error nor plain blue.
  const hasValues = (hadValues && !isLoading) || given.some((value) => value !== undefined)
  if (hasValues !== hadValues) setHadValues(hasValues)
  if (getValue && rows.length > 0 && !hasValues) throw absentFieldError('getValue', rows)
  const issues = new IssueList()
  const values = Float64Array.from(hasValues ? given : [], (value, row) =>
    readReading(value, row, undefined, issues),
  )
  // The lines need their colours in this render, and the legend may hear of them only after it.
  const scale = new ValueScale()
  scale.set(values, { domain, colors, bands, unit })
  useLayoutEffect(() => {
    shown.set(values, { domain, colors, bands, unit })
    reporter.report(issues.toArray(), lines.onDataIssue)
    const count = fillMessage(messages.flows, { flows: rows.length.toLocaleString(locale) })
    host.note = lines.data ? `${count} ${describeReadings(shown.summary!, shown.unit, look)}` : ''
    host.changed.emit()
  })
  useLayoutEffect(() => {
    if (isLoading) host.setLoading(shown, NaN)
    return () => host.setLoading(shown, null)
  }, [host, shown, isLoading])

  const byValue: Partial<FlyLineProps<Row>> = {
    getColor:
      lines.getColor ??
      ((_, row) => (Number.isNaN(values[row]) ? UNKNOWN_COLOR : scale.colorScale.cssAt(values[row]))),
    getLabel: (row, index) => {
      const value = Number.isNaN(values[index])
        ? messages.unknown
        : withUnit(formatNumber(values[index], locale), unit)
      return [lines.getLabel?.(row, index), value].filter(Boolean).join(': ')
    },
  }
  return (
    <>
      <FlyLine
        {...lines}
        {...(hasValues && byValue)}
        onDataIssue={(found) => reporter.report(found, lines.onDataIssue, 'lines')}
      />
      {legend && !lines.getColor && <Legend field={shown} unknown={scale.summary!.missing > 0} {...legend} />}
    </>
  )
}

/** Flows between places, their viewer and a legend of their values, in one tag. */
export function FlowWidget<Row>(props: FlowWidgetProps<Row>): ReactElement {
  const { viewer, legend, component } = splitWidgetProps(props)
  const { origin, projection, children, ...flows } = component
  return (
    <Viewer {...viewer}>
      <OptionalGeo origin={origin} projection={projection}>
        <Flows {...flows} legend={legend} />
        {children}
      </OptionalGeo>
    </Viewer>
  )
}
