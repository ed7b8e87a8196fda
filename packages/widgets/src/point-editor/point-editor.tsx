import { type ReactElement, type Ref, useState } from 'react'
import type { Point } from '#core/data/point.ts'
import { optionError } from '#core/base/options.ts'
import { PointHandles } from '#core/heat/point-handles.ts'
import { type ObjectProps, pickObjectProps } from '#react/base/object-props.ts'
import { useApplyProps } from '#react/base/use-apply-props.ts'
import { useKitObject } from '#react/base/use-kit-object.ts'
import { useViewerHost } from '#react/base/viewer-host.ts'
import { useGeo } from '#react/data/geo-context.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { Overlay } from '../overlay/overlay.tsx'
import { CanvasCorner } from './canvas-corner.tsx'
import { EditorPanel } from './editor-panel.tsx'
import { usePointGestures } from './use-point-gestures.ts'

/** A row as the heat components read it by default. Any other fields are kept. */
export interface EditedPoint {
  id?: string | number
  position: Point
  value?: number | string | null
}

export interface PointEditorProps extends ObjectProps {
  /** The rows, with positions in the editor's own frame. */
  points: readonly EditedPoint[]
  /** Receives all rows after each edit, and during a drag. */
  onChange: (points: EditedPoint[]) => void
  /** A new point's value. @default the value of the last row, or 0 */
  defaultValue?: number
  /** Shows the panel that sets a value, deletes a point and copies the rows as JSON. @default true */
  panel?: boolean
  ref?: Ref<PointHandles>
}

/** Click a surface or the ground to add a point, drag a point to move it, and press Delete to remove it. */
export function PointEditor({
  points: given,
  onChange,
  defaultValue,
  panel = true,
  ref,
  ...props
}: PointEditorProps): ReactElement {
  const [selected, select] = useState(-1)
  const points: readonly EditedPoint[] = Array.isArray(given) ? given : []
  useApplyProps(() => {
    if (points !== given) throw optionError('points', 'a list of rows', given)
  })
  const positions = points.map((row) => row?.position)
  const handles = useKitObject(() => new PointHandles(), { positions, selected, geo: useGeo() }, ref)
  const look = useWidgetLook()
  const Host = useViewerHost() ? Overlay : CanvasCorner

  const changeSelected = (fields: Partial<EditedPoint>): void =>
    onChange(points.map((row, index) => (index === selected ? { ...row, ...fields } : row)))
  const deleteSelected = (): void => {
    if (points[selected]) onChange(points.toSpliced(selected, 1))
    select(-1)
  }
  usePointGestures(handles, {
    select,
    deleteSelected,
    moveSelected: (position) => changeSelected({ position }),
    add(position) {
      const taken = new Set(points.map(({ id }) => id))
      let number = points.length + 1
      while (taken.has(`P${number}`)) number++
      onChange([...points, { id: `P${number}`, position, value: defaultValue ?? points.at(-1)?.value ?? 0 }])
      select(points.length)
    },
  })

  return (
    <primitive object={handles} {...pickObjectProps(props)}>
      {panel && (
        <Host>
          <EditorPanel
            look={look}
            rows={points}
            selected={points[selected]}
            onValue={(value) => changeSelected({ value })}
            onDelete={deleteSelected}
          />
        </Host>
      )}
    </primitive>
  )
}
