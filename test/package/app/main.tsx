import { createRoot } from 'react-dom/client'
import { Bloom, HeatmapModel, Legend, Viewer } from 'twinglow'
import type { HeatmapModel as CoreModel } from 'twinglow/core'

const sensors = [
  { position: [-8, 0, 0], celsius: 10 },
  { position: [8, 0, 0], celsius: 30 },
]

createRoot(document.getElementById('root')!).render(
  <Viewer toolbar={false} onError={console.error}>
    <HeatmapModel
      src="/data-hall.glb"
      data={sensors}
      getValue={(row) => row.celsius}
      colors={['#00f', '#f00']}
      radius={Infinity}
      shading={0}
      transition={0}
    />
    <Bloom />
    <Legend style={{ display: 'none' }} />
  </Viewer>,
)

// Types that had failed to resolve would be `any`, and would let these pass.
// @ts-expect-error
export const badProp = () => <HeatmapModel interpolation="cubic" />
// @ts-expect-error
export const badResult = (model: CoreModel): string => model.valueAt([0, 0, 0])
