import type { StateStyle } from 'twinglow'
import { seededRandom } from './random.ts'
import sites from './sites.json'

export const RACK_STATES = {
  running: { color: '#35c08a', label: 'Running' },
  standby: { color: '#7f9bc4', label: 'Standby' },
  service: { color: '#f5b83d', label: 'In service' },
  fault: { color: '#ff3b4e', label: 'Fault', pulse: true },
} satisfies Record<string, StateStyle>

export interface Rack {
  id: string
  state: keyof typeof RACK_STATES
  /** Kilowatts. */
  load: number
}

const FAULTS = ['Rack C11', 'Rack E04']

/** A simulated state and load for each rack of the data hall. Their ids are the names of their nodes. */
export function hallRacks(): Rack[] {
  const random = seededRandom(5)
  return sites.hall.rows.flatMap(({ name }, row) =>
    sites.hall.rackX.map((x, i): Rack => {
      const id = `Rack ${name}${String(i + 1).padStart(2, '0')}`
      const draw = random()
      const state = FAULTS.includes(id)
        ? 'fault'
        : draw < 0.06
          ? 'service'
          : draw < 0.24
            ? 'standby'
            : 'running'
      return { id, state, load: Math.round(70 + 40 * Math.sin(x / 2 + row * 1.3) + 25 * random()) / 10 }
    }),
  )
}
