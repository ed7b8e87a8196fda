import { useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import { Raycaster } from 'three'
import type { PointHandles } from '#core/heat/point-handles.ts'
import { CLICK_SLOP, pointerOn } from '#react/base/pointer.ts'

export interface PointGestures {
  select(index: number): void
  add(position: number[]): void
  moveSelected(position: number[]): void
  deleteSelected(): void
}

/** Turns presses on the canvas into edits. A drag that starts on a dot does not reach the camera's controls. */
export function usePointGestures(handles: PointHandles, gestures: PointGestures): void {
  const get = useThree((state) => state.get)
  // It changes when the canvas is moved to a pop-up.
  const page = useThree((state) => state.gl.domElement.ownerDocument)
  const latest = useRef(gestures)
  useEffect(() => void (latest.current = gestures))

  useEffect(() => {
    const canvas = get().gl.domElement
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    let press: { x: number; y: number; isOnDot: boolean; hasMoved: boolean } | undefined
    let hasKeys = false

    const withPlace = (event: PointerEvent, edit: (position: number[]) => void): void => {
      const raycaster = new Raycaster()
      raycaster.setFromCamera(pointerOn(canvas, event), get().camera)
      const position = handles.placeAlong(raycaster, get().scene)
      if (position) edit(position)
    }

    const onPress = (event: PointerEvent): void => {
      hasKeys = event.composedPath()[0] === canvas
      if (!hasKeys || event.button !== 0 || !event.isPrimary || !handles.visible) return
      const { camera, size } = get()
      const index = handles.indexAt(pointerOn(canvas, event), camera, size.width, size.height)
      press = { x: event.clientX, y: event.clientY, isOnDot: index >= 0, hasMoved: false }
      if (index < 0) return
      event.stopPropagation()
      latest.current.select(index)
    }
    const onMove = (event: PointerEvent): void => {
      if (!press || !event.isPrimary) return
      press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLOP
      if (press.hasMoved && press.isOnDot) withPlace(event, latest.current.moveSelected)
    }
    const onRelease = (event: PointerEvent): void => {
      if (press && !press.hasMoved && !press.isOnDot && event.type === 'pointerup')
        withPlace(event, latest.current.add)
      press = undefined
    }
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (!hasKeys || (target as Element).matches?.('input, textarea, [contenteditable]')) return
      if (key === 'Delete' || key === 'Backspace') latest.current.deleteSelected()
      if (key === 'Escape') latest.current.select(-1)
    }
    page.addEventListener('pointerdown', onPress, options)
    page.addEventListener('pointermove', onMove, options)
    page.addEventListener('pointerup', onRelease, options)
    page.addEventListener('pointercancel', onRelease, options)
    page.addEventListener('keydown', onKey, options)
    return () => listening.abort()
  }, [get, handles, page])
}
