// A made-up bottling line, in metres, and a simulation of it. One second stands for one minute of a shift.
import type { StateStyle } from 'twinglow'

export const FLOOR = { width: 44, depth: 29 }
/** The belt runs east, turns, and comes back in front. */
export const BELT = [
  [-16, 1.1, -2],
  [19.5, 1.1, -2],
  [19.5, 1.1, 6],
  [-13.5, 1.1, 6],
]

export const STATES = {
  running: { color: '#3fd0b0', label: 'Running' },
  standby: { color: '#8ea3c7', label: 'Standby' },
  service: { color: '#f5b83d', label: 'In service' },
  alarm: { color: '#ff3b4e', label: 'Too hot', pulse: true },
  acknowledged: { color: '#c9566a', label: 'Acknowledged' },
} satisfies Record<string, StateStyle>

export type Kind = 'tank' | 'boiler' | 'fans' | 'cell' | 'carousel' | 'tunnel' | 'robot'
type State = keyof typeof STATES

export interface Machine {
  id: string
  kind: Kind
  x: number
  z: number
  /** °C, and how far it swings either way. */
  usual: number
  swing: number
  /** Its state for the first 40 seconds of every cycle. */
  pause?: State
}

/** °C above which a machine is too hot. */
export const LIMIT = 75
const CYCLE_SECONDS = 120

export const MACHINES: Machine[] = [
  { id: 'Tank 1', kind: 'tank', x: -17.5, z: -10.5, usual: 18, swing: 1 },
  { id: 'Tank 2', kind: 'tank', x: -13, z: -10.5, usual: 19, swing: 1 },
  { id: 'Tank 3', kind: 'tank', x: -8.5, z: -10.5, usual: 24, swing: 3, pause: 'service' },
  { id: 'Chiller', kind: 'fans', x: -1, z: -10.5, usual: 30, swing: 3 },
  { id: 'Boiler 1', kind: 'boiler', x: 8.5, z: -10.5, usual: 70, swing: 11 },
  { id: 'Boiler 2', kind: 'boiler', x: 16.5, z: -10.5, usual: 38, swing: -9, pause: 'standby' },
  { id: 'Moulder', kind: 'cell', x: -16.5, z: -2, usual: 61, swing: 4 },
  { id: 'Rinser', kind: 'carousel', x: -8, z: -2, usual: 27, swing: -2 },
  { id: 'Filler', kind: 'carousel', x: -1, z: -2, usual: 22, swing: 2 },
  { id: 'Pasteuriser', kind: 'tunnel', x: 11, z: -2, usual: 68, swing: -9 },
  { id: 'Labeller', kind: 'carousel', x: 13, z: 6, usual: 34, swing: -3 },
  { id: 'Packer', kind: 'cell', x: 4, z: 6, usual: 37, swing: 2 },
  { id: 'Wrapper', kind: 'tunnel', x: -6, z: 6, usual: 54, swing: -4 },
  { id: 'Palletiser', kind: 'robot', x: -16, z: 6, usual: 33, swing: 2 },
]

/** Flows are in m³/h. */
// prettier-ignore
export const PIPES = [
  { id: 'Syrup', color: '#ffc857', flow: 6.2, path: [[-17.5, 5, -10.5], [-17.5, 6, -10.5], [-17.5, 6, -7], [-17.5, 4.6, -7], [-17.5, 4.6, -5.6], [-1.4, 4.6, -5.6], [-1.4, 4.6, -2], [-1.4, 3, -2]] },
  { id: 'Water', color: '#4db8ff', flow: 31, path: [[-13, 5, -10.5], [-13, 6, -10.5], [-13, 6, -7.6], [-13, 4.6, -7.6], [-13, 4.6, -6.4], [-8, 4.6, -6.4], [-8, 5.3, -6], [-8, 5.3, -2], [-8, 3, -2]] },
  { id: 'Coolant', color: '#9df3ff', flow: 18, path: [[-0.5, 1.6, -9.4], [-0.5, 1.6, -8], [-0.5, 4.6, -8], [-0.5, 4.6, -2], [-0.5, 3, -2]] },
  { id: 'Hot water', color: '#ff8f4d', flow: 24, path: [[8.5, 2.8, -10.5], [8.5, 4.6, -10.5], [8.5, 4.6, -5.6], [13.5, 4.6, -5.6], [13.5, 4.6, -2], [13.5, 2.4, -2]] },
]

const wave = (seconds: number, seed: number): number =>
  0.6 * Math.sin(seconds / 3.1 + seed) + 0.4 * Math.sin(seconds / 1.3 + seed * 2)

export function temperatureOf({ usual, swing, x }: Machine, seconds: number): number {
  return usual + swing * Math.cos((2 * Math.PI * (seconds - 10)) / CYCLE_SECONDS) + 0.35 * wave(seconds, x)
}

/** Counts a machine's spells of overheating, since each needs an acknowledgement of its own. */
export function spellOf({ swing }: Machine, seconds: number): number {
  return Math.round((seconds - 10) / CYCLE_SECONDS + (swing < 0 ? 0.5 : 0))
}

export function stateOf(machine: Machine, seconds: number, acknowledgedSpell: number | undefined): State {
  if (temperatureOf(machine, seconds) > LIMIT)
    return acknowledgedSpell === spellOf(machine, seconds) ? 'acknowledged' : 'alarm'
  return (seconds % CYCLE_SECONDS < 40 && machine.pause) || 'running'
}

/** Bottles a minute. */
export const outputAt = (seconds: number): number => 590 + 26 * Math.sin(seconds / 14) + 9 * wave(seconds, 1)

export const flowOf = ({ flow }: { flow: number }, seconds: number): number =>
  flow * (1 + 0.04 * wave(seconds, flow))

/** The last hour, oldest first. */
export const lastHour = (valueAt: (seconds: number) => number, now: number): number[] =>
  Array.from({ length: 61 }, (_, step) => valueAt(now - 60 + step))

/** Air sensors on a grid of 12 × 8, which the machines warm or cool. */
export function airAt(seconds: number): { id: string; position: number[]; value: number }[] {
  const warmth = MACHINES.map((machine) => (temperatureOf(machine, seconds) - 26) / 3.6)
  return Array.from({ length: 96 }, (_, index) => {
    const [x, z] = [((index % 12) / 11 - 0.5) * FLOOR.width, (Math.floor(index / 12) / 7 - 0.5) * FLOOR.depth]
    const value = MACHINES.reduce(
      (sum, machine, i) => sum + warmth[i] * Math.exp(-((machine.x - x) ** 2 + (machine.z - z) ** 2) / 36),
      20,
    )
    return { id: `Air ${index + 1}`, position: [x, 0, z], value }
  })
}
