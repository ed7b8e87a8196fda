import { type ReactElement, useEffect, useState } from 'react'
import { Box3, type Object3D, Vector3 } from 'three'
import { HeatmapModel, Legend, Viewer } from 'twinglow'
import { GRANARY_URL } from '../support/granary.ts'
import { seededRandom } from '../support/random.ts'

/** Simulated readings, spread through the box around a model. */
export function scatterSensors(model: Object3D, count = 60): { position: Vector3; value: number }[] {
  const box = new Box3().setFromObject(model)
  const size = box.getSize(new Vector3())
  const random = seededRandom(5)
  return Array.from({ length: count }, () => {
    const share = new Vector3(random(), random(), random())
    const value = 24 + 9 * Math.sin(share.x * 5) * Math.cos(share.z * 3) + 12 * share.y
    return { position: share.multiply(size).add(box.min), value }
  })
}

/** Any model, with simulated sensors made to fit it. */
export function ScatteredModel({ src }: { src: string }): ReactElement {
  const [data, setData] = useState<ReturnType<typeof scatterSensors>>()
  return (
    <Viewer>
      <HeatmapModel src={src} data={data} unit="°C" onLoad={({ scene }) => setData(scatterSensors(scene))} />
      <Legend title="Simulated temperature" />
    </Viewer>
  )
}

export function OwnModel(): ReactElement {
  const [src, setSrc] = useState(GRANARY_URL)
  useEffect(() => () => URL.revokeObjectURL(src), [src])
  const open = (files: FileList | null): void => {
    if (files?.[0]) setSrc(URL.createObjectURL(files[0]))
  }
  return (
    <div
      style={{ height: '100%', display: 'grid', gridTemplateRows: 'auto minmax(0, 1fr)' }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        open(event.dataTransfer.files)
      }}
    >
      <label style={{ padding: 12, fontSize: 14 }}>
        Drop a GLB file here, or{' '}
        <input type="file" accept=".glb" onChange={(event) => open(event.target.files)} />
      </label>
      <ScatteredModel key={src} src={src} />
    </div>
  )
}
