import { type CSSProperties, type ReactElement, useRef } from 'react'
import {
  HeatmapModel,
  type HeatmapModelRef,
  Legend,
  type ModelProps,
  Overlay,
  SensorMarkers,
  Viewer,
  type Zone,
  useStats,
} from 'twinglow'
import { loadSampleCsv, sampleUrl } from '../support/sample-data.ts'

export type Room = Zone & { id: string; label: string; storey: string; min: number[]; max: number[] }

const CARD: CSSProperties = {
  padding: '8px 12px',
  borderRadius: 8,
  border: '1px solid #8b94a340',
  background: '#0d131fdd',
  color: '#eef3fb',
  fontSize: 12,
  borderSpacing: '8px 2px',
}

export async function loadRooms(): Promise<Room[]> {
  const rows = await loadSampleCsv('models/duplex-rooms.csv')
  return rows
    .filter(({ storey }) => storey !== 'Roof')
    .map((row) => ({
      id: row.name,
      label: row.long_name,
      storey: row.storey,
      min: [+row.min_x, +row.min_y, +row.min_z],
      max: [+row.max_x, +row.max_y, +row.max_z],
    }))
    .sort((a, b) => b.storey.localeCompare(a.storey) || a.id.localeCompare(b.id))
}

/** Two simulated sensors in each room. Each names its storey, and so goes with it. */
function sensorsIn(rooms: Room[]): { id: string; part: string; position: number[]; value: number }[] {
  return rooms.flatMap(({ id, storey, min, max }, room) =>
    [0.3, 0.7].map((share) => ({
      id: `${id} ${share < 0.5 ? 'north' : 'south'}`,
      part: storey,
      position: [(min[0] + max[0]) / 2, min[1] + 1.2, min[2] + (max[2] - min[2]) * share],
      value: Math.round(200 + 30 * Math.sin(room * 2.4) + share * 40) / 10,
    })),
  )
}

export function DuplexStoreys({
  rooms,
  ...props
}: Pick<ModelProps, 'explode' | 'isolate'> & { rooms: Room[] }): ReactElement {
  const heat = useRef<HeatmapModelRef>(null)
  const stats = useStats(heat, { by: 'zone' })
  return (
    <Viewer camera={{ direction: [1, 1.5, 0.3] }}>
      <HeatmapModel
        ref={heat}
        src={sampleUrl('models/duplex.glb')}
        data={sensorsIn(rooms)}
        zones={rooms}
        hide={(node, name) =>
          ['Roof', 'T/FDN'].includes(name) ||
          (node.userData.ifcType === 'IfcCovering' && name.includes('Ceiling'))
        }
        cutaway={{ y: 5.2 }}
        radius={Infinity}
        unit="°C"
        {...props}
      >
        <SensorMarkers />
      </HeatmapModel>
      <Legend title="Simulated air" />
      <Overlay>
        <table style={CARD}>
          <caption style={{ textAlign: 'left', fontWeight: 600, padding: 4, color: '#8b94a3' }}>
            Room means
          </caption>
          <tbody>
            {rooms.map(({ id, label }) => (
              <tr key={id}>
                <td>{id}</td>
                <td>{label}</td>
                <td>{stats.get(id)?.mean?.toFixed(1)} °C</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Overlay>
    </Viewer>
  )
}
