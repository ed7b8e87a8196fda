import { type Sensor, reported, swell } from './sensor.ts'
import sites from './sites.json'

export const BRIDGE_URL = 'models/bridge.glb'

/** Simulated strain in µε from three gauges on the deck, `time` seconds in. */
export function bridgeReadings(time = 0): Sensor[] {
  const gauge = (id: string, x: number, least: number, most: number, phase: number): Sensor => ({
    id,
    position: [x, sites.bridge.deckY, 0],
    value: reported(least + (most - least) * swell(time, 18, phase)),
  })
  return [
    gauge('West span', -140, 120, 300, 0.2),
    gauge('Mid-span', 0, 240, 420, 0),
    gauge('East span', 140, 140, 330, -0.1),
  ]
}
