// Every layer, set up so that each row is a patch of its exact colour when seen from above.
import * as kit from 'twinglow'
import { Pillars } from '../../stories/snippets/use-layer.tsx'
import { Tile } from './effects.tsx'

/** A row at this x that any layer can draw. */
export function rowAt(x, fields) {
  const corners = [0, 1, 2, 3].map((turn) => [x + (turn % 3 ? 1 : -1), turn < 2 ? -1 : 1])
  const geometry = { type: 'Polygon', coordinates: [corners] }
  return { position: [x, 0], from: [x, -1], to: [x, 1], geometry, text: 'W', ...fields }
}

const heat = { interpolation: 'nearest', radius: 1.9, shading: 0 }
const ends = { getFrom: ({ from }) => from, getTo: ({ to }) => to }
const markers = <kit.SensorMarkers labels={false} size={1} />

export const LAYERS = [
  {
    name: 'HeatmapModel',
    isHeat: true,
    render: (props) => (
      <kit.HeatmapModel {...heat} {...props}>
        <Tile side={12} />
        {props.selected !== undefined && markers}
      </kit.HeatmapModel>
    ),
  },
  {
    name: 'TerrainHeatmap',
    isHeat: true,
    render: (props) => (
      <kit.TerrainHeatmap {...heat} height={0} resolution={16} {...props}>
        {props.selected !== undefined && markers}
      </kit.TerrainHeatmap>
    ),
  },
  {
    name: 'HeatField',
    isHeat: true,
    render: (props) => (
      <kit.HeatField {...heat} bounds={[-6, -1, -3, 6, 1, 3]} {...props}>
        <kit.HeatSlice isolines={0} />
        {props.selected !== undefined && markers}
      </kit.HeatField>
    ),
  },
  {
    name: 'FloorPlan',
    isHeat: true,
    render: (props) => (
      <kit.FloorPlan {...heat} bounds={[-6, -3, 6, 3]} {...props}>
        {props.selected !== undefined && markers}
      </kit.FloorPlan>
    ),
  },
  {
    name: 'FlyLine',
    render: (props) => (
      <kit.FlyLine {...ends} arcHeight={0} width={20} trackOpacity={1} length={0} {...props} />
    ),
  },
  {
    name: 'Buildings',
    render: (props) => <kit.Buildings levelHeight={0.1} defaultHeight={0.1} {...props} />,
  },
  { name: 'Regions', render: (props) => <kit.Regions {...props} /> },
  {
    name: 'Labels',
    render: (props) => <kit.Labels fontSize={16} lift={-14} showValue={false} {...props} />,
    // The dot at the label's start.
    swatchOf: (layer, index) => {
      const { x, y, height } = layer.placed.find(({ row }) => row === index)
      return [x + 14, y + height / 2]
    },
  },
  {
    name: 'Parts',
    render: ({ position, ...props }) => (
      <kit.Model position={position}>
        {[-4, 0, 4].map((x) => (
          <Tile key={x} name={`At ${x}`} position-x={x} />
        ))}
        <kit.Parts getPart={(row) => `At ${row.position[0]}`} shading={0} {...props} />
      </kit.Model>
    ),
  },
  { name: 'the layer in the guide', render: (props) => <Pillars {...props} /> },
]
