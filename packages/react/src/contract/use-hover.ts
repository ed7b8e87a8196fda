import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState } from 'react'
import { type Intersection, type Ray, Raycaster } from 'three'
import type { Layer, LayerHit } from '#core/contract/layer.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { isFirstHit } from '../base/pointer.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { Contenders } from './contenders.ts'
import type { BoundProps } from './layer-props.ts'
import { useKitFrame } from '../base/use-kit-frame.ts'

/** A resting pointer looks again at most this often, in milliseconds, and for at most this share of the time. */
const [LOOK_AGAIN_MS, LOOKING_SHARE] = [100, 0.1]

const hoverables = /* @__PURE__ */ new Contenders()

/** Fiber handlers that highlight the row under the pointer and show its tooltip. */
export function useHover<Row>(layer: Layer<Row>, props: BoundProps): ObjectProps {
  const host = useViewerHost()
  const { onHover, onClick, onSelect, getLabel, onPointerMove, onPointerOut } = props
  const hasTooltip = host && (getLabel || !layer.isDecoration(props))
  const isHoverable = Boolean(onHover ?? onClick ?? onSelect ?? hasTooltip)
  hoverables.useEntry(layer, isHoverable)
  const resting = useRef<LayerHit<Row | undefined> & { distance: number }>(undefined)
  const showTooltip = (): void => {
    const hit = resting.current
    host?.setTooltip(layer, hit && layer.tooltipOf(hit), hit?.distance)
  }
  const meet = (hit: LayerHit<Row | undefined> & Intersection & { ray: Ray }): void => {
    resting.current = hit
    layer.hover(hit.rowIndex < 0 ? null : hit.id)
    showTooltip()
  }
  const leave = (): void => {
    resting.current = undefined
    layer.hover(null)
    showTooltip()
  }

  // After any frame, something else may be under the pointer: the camera, a slice or the layer itself may have moved.
  const get = useThree((state) => state.get)
  const [looking] = useState({ timer: 0, pauseMs: LOOK_AGAIN_MS })
  const lookAgain = (): void => {
    looking.timer = 0
    if (!resting.current) return
    const [started, raycaster] = [performance.now(), new Raycaster()]
    raycaster.setFromCamera(get().pointer, get().camera)
    const [first] = raycaster.intersectObject(layer)
    const met = first && { ...first, ray: raycaster.ray }
    if (met) meet({ ...met, ...layer.describeHit(met) })
    else leave()
    looking.pauseMs = Math.max(LOOK_AGAIN_MS, (performance.now() - started) / LOOKING_SHARE)
  }
  useKitFrame(() => {
    if (host && resting.current) looking.timer ||= window.setTimeout(lookAgain, looking.pauseMs)
  })

  // Rows and readings change under a resting pointer too.
  useLayoutEffect(showTooltip)
  useLayoutEffect(() => {
    if (!isHoverable) return
    const unsubscribe = layer.dataset.displayed.subscribe(() => resting.current && showTooltip())
    return () => {
      unsubscribe()
      leave()
    }
  }, [layer, host, isHoverable])

  if (!isHoverable) return {}
  return {
    onPointerMove(event) {
      if (typeof onPointerMove === 'function') onPointerMove(event)
      if (!isFirstHit(event)) return
      const hit = { ...event, ...layer.describeHit(event) }
      if (hoverables.isCovered(event)) leave()
      else meet(hit)
      onHover?.(hit as never)
    },
    onPointerOut(event) {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      leave()
    },
  }
}
