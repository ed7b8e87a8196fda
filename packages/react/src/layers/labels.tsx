import type { ReactElement, Ref } from 'react'
import { Labels as CoreLabels, type LabelsOptions } from '#core/layers/labels/labels.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface LabelsProps<Row = unknown> extends Omit<LabelsOptions<Row>, 'geo'>, ObjectProps {
  ref?: Ref<CoreLabels<Row>>
}

/** Thousands of labels in any script, in one draw and with no font download. Those that would overlap are left out. */
export function Labels<Row>({ ref, ...props }: LabelsProps<Row>): ReactElement {
  const labels = useKitObject(() => new CoreLabels<Row>(), { ...props, geo: useGeo() }, ref)
  return <primitive object={labels} {...pickObjectProps(props)} />
}
