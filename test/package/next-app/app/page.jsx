import { HeatmapWidget } from 'twinglow'

const sensors = [
  { position: [-8, 0, 0], value: 10 },
  { position: [8, 0, 0], value: 30 },
]

export default function Page() {
  return (
    <HeatmapWidget
      src="/data-hall.glb"
      data={sensors}
      colors={['#00f', '#f00']}
      radius={Infinity}
      shading={0}
    />
  )
}
