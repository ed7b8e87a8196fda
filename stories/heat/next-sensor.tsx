import { type ReactElement, useEffect, useState } from 'react'
import {
  Labels,
  Legend,
  Overlay,
  SensorMarkers,
  TerrainHeatmap,
  type TerrainHeatmapRef,
  Viewer,
} from 'twinglow'
import { Card } from './card.tsx'
import { type Sample, siteTemperature, simulateStations } from './site.ts'

type Place = Sample['position']

/** Every 2 m of the site, short of its fence. */
const CANDIDATES = Array.from({ length: 55 * 35 }, (_, i): Place => [
  (i % 55) * 2 - 54,
  Math.floor(i / 55) * 2 - 34,
])

function leastKnown(terrain: TerrainHeatmapRef): { position: Place; error: number } {
  return CANDIDATES.map((position) => ({ position, error: terrain.uncertaintyAt(position) ?? 0 })).reduce(
    (a, b) => (b.error > a.error ? b : a),
  )
}

export function NextSensor(): ReactElement {
  const [stations, setStations] = useState(() => simulateStations(40))
  const [terrain, setTerrain] = useState<TerrainHeatmapRef | null>(null)
  const [next, setNext] = useState<ReturnType<typeof leastKnown>>()
  useEffect(() => setNext(terrain ? leastKnown(terrain) : undefined), [terrain, stations])
  const add = (position: Place): void =>
    setStations([...stations, { position, value: siteTemperature(position) }])

  return (
    <Viewer camera={{ direction: [0, 1, 0.55] }}>
      <TerrainHeatmap
        ref={setTerrain}
        data={stations}
        unit="°C"
        height={0}
        bounds={[-60, -40, 60, 40]}
        maxUncertainty={4}
        transition={0}
      >
        <SensorMarkers />
      </TerrainHeatmap>
      {next && <Labels data={[{ position: next.position, text: 'Next sensor' }]} />}
      <Legend title="Simulated air temperature" />
      {next && (
        <Overlay placement="bottom-right">
          <Card title={`${stations.length} sensors`}>
            <p style={{ margin: '0 0 10px' }}>
              The least known place is good to ± {next.error.toFixed(1)} °C.
            </p>
            <button onClick={() => add(next.position)}>Put a sensor there</button>
          </Card>
        </Overlay>
      )}
    </Viewer>
  )
}
