import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { type EditedPoint, Legend, PointEditor, TerrainHeatmap, Viewer } from 'twinglow'

export default { title: 'Heat/PointEditor', component: PointEditor } satisfies Meta<typeof PointEditor>

const START: EditedPoint[] = [
  { id: 'P1', position: [-22, 0, 4], value: 45 },
  { id: 'P2', position: [6, 0, -16], value: 30 },
  { id: 'P3', position: [24, 0, 14], value: 18 },
  { id: 'P4', position: [-4, 0, 22], value: 24 },
]

/** Click the ground to add a point, drag one to move it, and copy the rows when they are right. */
export const OnTheGround: StoryObj<typeof PointEditor> = {
  render: function Editor(props) {
    const [points, setPoints] = useState(START)
    return (
      <Viewer camera={{ direction: [0.2, 1, 1] }}>
        <gridHelper args={[100, 20, '#3a4a66', '#27334a']} />
        <TerrainHeatmap data={points} bounds={[-50, -50, 50, 50]} height={0} isolines={9} unit="°C" />
        <PointEditor {...props} points={points} onChange={setPoints} />
        <Legend />
      </Viewer>
    )
  },
}
