import { createRef } from 'react'
import { MeshStandardMaterial, PerspectiveCamera, PlaneGeometry } from 'three'
import { HeatmapModel } from 'twinglow'
import type { HeatmapModel as CoreModel } from 'twinglow/core'
import { type LayoutName, simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import type { Bench } from '../harness.ts'

export function columns(layout: LayoutName, count: number) {
  const positions = simulateLayout(layout, count, 2027)
  return { positions, values: simulateValues(positions) }
}

/** A lit floor that fills the picture, 1 unit above the bottom of the sensors' hall. */
export async function mountFloor(bench: Bench) {
  const camera = new PerspectiveCamera(40, 16 / 9, 1, 500)
  camera.position.set(0, 76, 1)
  camera.lookAt(0, 0, 0)
  const geometry = new PlaneGeometry(100, 60).rotateX(-Math.PI / 2).translate(0, 1, 0)
  const material = new MeshStandardMaterial()
  const ref = createRef<CoreModel>()
  const floor = (props: object) => (
    <HeatmapModel ref={ref} {...props}>
      <directionalLight />
      <mesh geometry={geometry} material={material} dispose={null} />
    </HeatmapModel>
  )
  // A question makes a large layout finish what it would do between frames.
  const finishSolving = (): void => void ref.current!.valueAt([0, 0, 0])
  return { ...(await bench.fiber(camera)), camera, geometry, ref, floor, finishSolving }
}
