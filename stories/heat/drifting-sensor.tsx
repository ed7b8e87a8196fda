import { type ReactElement, useEffect, useState } from 'react'
import { HeatmapModel, type HeatmapModelRef, Legend, Overlay, SensorMarkers, Viewer } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { Card } from './card.tsx'

const readings = hallReadings().map((row) =>
  row.id === 'D11 inlet high' ? { ...row, value: row.value + 5 } : row,
)

interface Suspect {
  id: string
  value: number
  /** How far it reads above what the others predict. */
  excess: number
}

async function findSuspects(model: HeatmapModelRef): Promise<Suspect[]> {
  const { rows } = await model.crossValidate()
  return rows
    .map(({ id, value, predicted }) => ({ id, value, excess: value - (predicted ?? value) }))
    .sort((a, b) => Math.abs(b.excess) - Math.abs(a.excess))
    .slice(0, 4)
}

export function DriftingSensor(): ReactElement {
  const [model, setModel] = useState<HeatmapModelRef | null>(null)
  const [suspects, setSuspects] = useState<Suspect[]>([])
  useEffect(() => void (model && findSuspects(model).then(setSuspects)), [model])

  return (
    <Viewer camera={{ direction: [1, 0.95, 0.5] }}>
      <HeatmapModel
        ref={setModel}
        src={DATA_HALL_URL}
        data={readings}
        unit="°C"
        selected={suspects[0]?.id ?? null}
      >
        <SensorMarkers size={6} />
      </HeatmapModel>
      <Legend title="Simulated air temperature" />
      <Overlay placement="top-left">
        <Card title="Furthest from their neighbours">
          <table style={{ borderSpacing: '0 3px' }}>
            <tbody>
              {suspects.map(({ id, value, excess }, rank) => (
                <tr key={id} style={rank === 0 ? { fontWeight: 700 } : { opacity: 0.7 }}>
                  <td>{id}</td>
                  <td style={{ paddingLeft: 16 }}>{value.toFixed(1)} °C</td>
                  <td style={{ paddingLeft: 16 }}>
                    {excess.toLocaleString('en', {
                      maximumFractionDigits: 1,
                      minimumFractionDigits: 1,
                      signDisplay: 'always',
                    })}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Card>
      </Overlay>
    </Viewer>
  )
}
