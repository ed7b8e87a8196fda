import { type ReactElement, type Ref, useState } from 'react'
import type { DataIssue, DataIssueHandler } from '#core/data/issues.ts'
import type { Parts as CoreParts } from '#core/layers/parts/parts.ts'
import type { Model as CoreModel } from '#core/model/model.ts'
import { pickObjectProps } from '#react/base/object-props.ts'
import { Parts, type PartsProps } from '#react/layers/parts.tsx'
import { Model, type ModelProps } from '#react/model/model.tsx'
import { Legend } from '../legend/legend.tsx'
import { Timeline } from '../timeline/timeline.tsx'
import { Viewer } from '../viewer/viewer.tsx'
import { type WidgetProps, splitProps, splitWidgetProps } from './widget-props.ts'

const MODEL_KEYS = [
  'src',
  'fetcher',
  'object',
  'onLoad',
  'onProgress',
  'hide',
  'side',
  'ghost',
  'xray',
  'cutaway',
  'capColor',
  'isolate',
  'explode',
] as const satisfies (keyof ModelProps)[]

export interface ModelWidgetProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends Pick<ModelProps, (typeof MODEL_KEYS)[number]>, Omit<PartsProps<Row, State>, 'ref'>, WidgetProps {
  /** @default shown if `readings` is a playback */
  timeline?: boolean
  /** The model's own ref, for `placeOfPart`. `ref` is the viewer's. */
  modelRef?: Ref<CoreModel>
  /** The layer's own ref, for `setValues` and `useStats`. */
  partsRef?: Ref<CoreParts<RefRow>>
}

/** A model with its parts in the colours of their states or values, its viewer and its legend, in one tag. Without `data`, the model alone. */
export function ModelWidget<Row, State extends PropertyKey = never, RefRow = Row>(
  props: ModelWidgetProps<Row, State, RefRow>,
): ReactElement {
  const { viewer, legend, component } = splitWidgetProps(props)
  const { modelRef, partsRef, timeline, children, ...rest } = component
  const placing = pickObjectProps(rest)
  const [model, parts] = splitProps(rest, [...MODEL_KEYS, ...Object.keys(placing)])
  const { transition, readings, onDataIssue } = rest
  // The handler gets one whole list, whichever of the two has news.
  const [found] = useState({ model: [] as DataIssue[], parts: [] as DataIssue[] })
  const issuesOf = (source: keyof typeof found): DataIssueHandler | undefined =>
    onDataIssue &&
    ((issues) => {
      found[source] = issues
      onDataIssue([...found.model, ...found.parts])
    })
  // `data={undefined}` means that the rows are loading.
  const hasRows = 'data' in props
  return (
    <Viewer {...viewer}>
      <Model {...model} transition={transition} onDataIssue={issuesOf('model')} ref={modelRef}>
        {children}
        {hasRows && (
          <Parts {...(parts as PartsProps<Row, State>)} onDataIssue={issuesOf('parts')} ref={partsRef} />
        )}
        {hasRows && legend && <Legend {...legend} />}
        {hasRows && (timeline ?? readings?.kind === 'playback') && <Timeline />}
      </Model>
    </Viewer>
  )
}
