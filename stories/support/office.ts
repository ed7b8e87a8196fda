import type { Zone } from 'twinglow'
import office from './office.json'

/** Relative, so that they hold wherever Storybook is hosted. */
export const [OFFICE_PLAN_URL, OFFICE_IFC_URL] = ['plans/office.svg', 'models/office.ifc']

/** Metres. The drawing has a margin of one metre. */
export const OFFICE_BOUNDS = [-1, -1, office.width + 1, office.depth + 1]

export const OFFICE_ROOMS: Zone[] = office.rooms.map(({ name, corners }) => ({ id: name, polygon: corners }))

/** Simulated °C. The archive has no sensor. */
export const OFFICE_READINGS = [
  { id: 'Meeting room', position: [0.8, 1.5], value: 24.8 },
  { id: 'Office 1', position: [10.2, 3.6], value: 22.4 },
  { id: 'Server room', position: [13, 3.2], value: 29.5 },
  { id: 'Office 2', position: [23, 3.9], value: 21.2 },
  { id: 'Studio west', position: [1.2, 9.3], value: 21.4 },
  { id: 'Studio east', position: [10.3, 13.3], value: 23.6 },
  { id: 'Corridor', position: [3, 7.3], value: 20.6 },
  { id: 'Entrance', position: [12.5, 12], value: 18.2 },
  { id: 'Kitchen', position: [17.9, 12.2], value: 26.4 },
  { id: 'Lounge', position: [23.2, 13.3], value: 22.6 },
]
