import { type ReactNode, createElement, createRef } from 'react'
import { Box3, type Camera, Group, Mesh, Object3D, PlaneGeometry, Scene, Vector3 } from 'three'
import * as kit from 'twinglow'
import * as core from 'twinglow/core'
import type { Bench } from '../harness.ts'
import type { Places } from './inputs.ts'
import type { Job } from './jobs.ts'

/** A component by name, which each way builds in its own manner. */
export interface Part {
  name: string
  props: object
  children: (Part | Object3D)[]
}

/** One interface to a job. */
export interface Way {
  scene: Object3D
  /** Resolves when a model is there too. */
  mount(): unknown
  update(turn: number): void
  draw(): void
  unmount(): void
}

const COMPONENTS = { ...kit }
const CLASSES = { ...core, HeatField: core.HeatSpace, group: Group }
const screen = new PlaneGeometry(100, 60).rotateX(-Math.PI / 2).translate(50, 0, 30)

export function boundsOf({ places, origin }: Places): Box3 {
  const geo = origin && core.createGeoFrame(origin)
  const points = places.map(([x, y, z]) => geo?.toScene(x, y, z, new Vector3()) ?? new Vector3(x, y, z))
  return new Box3().setFromPoints(points)
}

function toElement(part: Part | Object3D): ReactNode {
  if (part instanceof Object3D) return <primitive object={part} dispose={null} />
  const element = createElement(
    COMPONENTS[part.name] ?? part.name,
    part.props,
    ...part.children.map(toElement),
  )
  return part.name === 'VideoMaterial' ? <mesh geometry={screen}>{element}</mesh> : element
}

/** Builds the parts from core objects the first time, and afterwards gives the same objects new options. */
function coreWay(bench: Bench, camera: Camera, { input, parts }: Job, heatAt: (turn: number) => object): Way {
  const geo = input.origin && core.createGeoFrame(input.origin)
  const scene = new Scene()
  const objects = new Map<string, core.KitObject<object>>()
  const sync = (part: Part | Object3D, parent: Object3D, extra: object): void => {
    if (part instanceof Object3D) return void (part.parent !== parent && parent.add(part))
    const Class = CLASSES[part.name]
    if (!objects.has(part.name)) {
      const made = objects.set(part.name, new Class()).get(part.name)!
      parent.add(made instanceof core.VideoMaterial ? new Mesh(screen, made) : made)
    }
    const object = objects.get(part.name)!
    object.setOptions?.({ ...part.props, geo, field: parent.field, ...extra })
    for (const child of part.children) sync(child, object, {})
  }
  const show = (turn: number, extra = {}): void =>
    parts(turn, heatAt(turn)).forEach((part) => sync(part, scene, extra))
  return {
    scene,
    mount: () => ('src' in input ? new Promise((onLoad) => show(0, { onLoad })) : show(0)),
    update: show,
    draw() {
      for (const object of objects.values()) object.update?.(performance.now() / 1000)
      if (objects.has('Bloom')) objects.get('Bloom').render(bench.renderer, scene, camera)
      else bench.renderer.render(scene, camera)
    },
    unmount() {
      for (const object of objects.values()) object.dispose?.()
      objects.clear()
      scene.clear()
    },
  }
}

/** Every interface that the job's component has. */
export function waysOf(
  bench: Bench,
  root: Awaited<ReturnType<Bench['fiber']>>,
  job: Job,
): Record<string, Way> {
  const { places, origin } = job.input
  const values = [0, 1].map((turn) =>
    Float64Array.from(places, (_, row) => 25 + 8 * Math.sin(row / 37 + turn)),
  )
  const ids = places.map((_, row) => `sensor-${row}`)
  const rows = values.map((all) =>
    places.map((position, row) => ({ id: ids[row], position, value: all[row] })),
  )
  const positions = Float64Array.from(places.flat())
  const asRows = (turn: number): object => ({ data: rows[turn], transition: 0 })
  const ref = createRef<core.HeatmapModel>()

  const inReact = (heatAt: (turn: number) => object, update?: Way['update']): Way => {
    const show = (turn: number, extra = {}): void => {
      const elements = job.parts(turn, { ...heatAt(turn), ...extra, ref }).map(toElement)
      root.show(createElement(origin ? kit.Geo : 'group', { origin }, ...elements))
    }
    return {
      scene: root.state.scene,
      mount: () => ('src' in job.input ? new Promise((onLoad) => show(0, { onLoad })) : show(0)),
      update: update ?? show,
      draw: root.draw,
      unmount: () => root.show(null),
    }
  }
  const ways: Record<string, Way> = { rows: inReact(asRows) }
  if (job.isHeat) {
    const readings = new core.ReadingStore({})
    const write = (turn: number): void => ids.forEach((id, row) => readings.set(id, values[turn][row]))
    write(0)
    ways.columns = inReact((turn) => ({ data: { positions, values: values[turn], ids }, transition: 0 }))
    ways.ref = inReact(asRows, (turn) => ref.current!.setValues(values[turn]))
    ways.store = inReact(() => ({ ...asRows(0), readings }), write)
  }
  if (job.component !== 'PointEditor') ways.core = coreWay(bench, root.state.camera, job, asRows)
  return ways
}
