import { useStore } from '@react-three/fiber'
import { useContextBridge } from 'its-fine'
import { type ReactElement, useContext, useId, useLayoutEffect, useMemo, useState } from 'react'
import { Object3D } from 'three'
import { isShown } from '#core/base/is-shown.ts'
import { checkCallbacks, checkText } from '#core/base/options.ts'
import { markAsEffect } from '#core/base/roles.ts'
import { type DataIssueHandler, IssueReporter } from '#core/data/issues.ts'
import { type Point, requirePoint } from '#core/data/point.ts'
import { useApplyProps } from '#react/base/use-apply-props.ts'
import { useGeo } from '#react/data/geo-context.ts'
import { type Named, type Spot, locate, readQuery, unknownNameError } from '../camera/locate.ts'
import { unknownPlaceIssue } from '../camera/unknown-names.ts'
import { withTextWrapped } from '../overlay/overlay.tsx'
import { ViewerContext } from '../viewer/viewer-state.ts'
import { boardOf } from './boards.tsx'
import type { PinEntry, PinScene } from './pin-board.ts'
import { PinCard, type PinLook } from './pin-layer.tsx'
import { useKitFrame } from '#react/base/use-kit-frame.ts'

export interface PinProps extends PinLook {
  /** A point in the parent's frame, which inside `<Geo>` is `[lng, lat, altitude?]`; `{ part }`; or `{ id }` of any layer's row. */
  at: Point | Named
  /** Fades while something solid stands in front of its place. @default true */
  fade?: boolean
  /** @default true */
  visible?: boolean
  /** Told of a part or an id that the scene does not have. @default a warning in the console */
  onDataIssue?: DataIssueHandler
}

/** Stands for the pin in the scene, and so has its parent's frame and visibility. */
function createMount(): Object3D {
  const mount = new Object3D()
  markAsEffect(mount)
  return mount
}

/** A card of your own DOM that follows a place in the scene, with the React context that it has here. */
export function Pin({ at, fade, visible, onDataIssue, children, ...look }: PinProps): ReactElement {
  const viewer = useContext(ViewerContext)?.state
  const store = useStore()
  const board = boardOf(viewer, store)
  const geo = useGeo()
  const Bridge = useContextBridge()
  const context = useMemo(() => (viewer ? { state: viewer, inScene: false } : null), [viewer])
  const [pin] = useState<PinEntry>({ key: useId() })
  const [mount] = useState(createMount)
  const [report] = useState(() => ({ issues: new IssueReporter(), missing: '' }))

  useLayoutEffect(() => {
    board.pins.add(pin)
    return () => {
      board.pins.delete(pin)
      board.changed.emit()
    }
  }, [board, pin])

  useApplyProps(() => {
    checkCallbacks({ onDataIssue })
    checkText('color', look.color)
    const query = readQuery('at', at)
    const point = query ? undefined : requirePoint('at', at as Point, geo)
    const find = (scene: PinScene): Spot | undefined => {
      const spot = query
        ? locate(query, scene)
        : { position: point!.clone().applyMatrix4(mount.matrixWorld), isHidden: false }
      const missing = spot ? '' : JSON.stringify(query)
      // The nearest names are costly to find, so each spell of absence is reported once.
      if (missing !== report.missing && (spot || !scene.isLoading)) {
        report.missing = missing
        const issues = spot
          ? []
          : [unknownPlaceIssue('A pin is not shown', query, unknownNameError(query!, scene))]
        report.issues.report(issues, onDataIssue)
      }
      return visible !== false && isShown(mount) ? spot : undefined
    }
    const content = (
      <Bridge>
        <ViewerContext value={context}>
          <PinCard {...look} board={board} pin={pin}>
            {withTextWrapped(children)}
          </PinCard>
        </ViewerContext>
      </Bridge>
    )
    Object.assign(pin, { find, content, fades: fade !== false })
    board.changed.emit()
  })

  useKitFrame(board.refresh)
  return <primitive object={mount} />
}
