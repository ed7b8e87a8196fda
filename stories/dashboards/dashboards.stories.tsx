import type { Meta, StoryObj } from '@storybook/react-vite'
import { generateCity, loadCity } from '../support/city.ts'
import { loadFlights } from '../support/flights.ts'
import { CityDashboard } from './city.tsx'
import { DataHallDashboard } from './data-hall.tsx'
import { GranaryDashboard } from './granary.tsx'
import { NationalFlowsDashboard } from './national-flows.tsx'
import { PlantDashboard } from './plant.tsx'

export default { title: 'Dashboards' } satisfies Meta

const sources = import.meta.glob<string>('./*.tsx', { query: '?raw', import: 'default', eager: true })
const showing = (...files: string[]) => ({
  docs: {
    source: { code: files.map((file) => `// ${file}\n${sources[`./${file}`]}`).join('\n'), language: 'tsx' },
  },
})
const cityStory: StoryObj = {
  parameters: showing('city-scene.tsx', 'city.tsx'),
  render: (_, { loaded }) => <CityDashboard city={loaded.city} />,
}

/** A generated city with simulated traffic, crowds and drones. */
export const City: StoryObj = { ...cityStory, loaders: [() => ({ city: generateCity() })] }

/** One simulated day of 350 sensors. Drag the slice, scrub the timeline or pick a sensor from the list. */
export const DataHall: StoryObj = {
  parameters: showing('data-hall.tsx'),
  render: () => <DataHallDashboard />,
}

/** Real flights of 2008. Pick an airport from the list to see its own routes. */
export const NationalFlows: StoryObj = {
  parameters: showing('national-flows.tsx'),
  loaders: [async () => ({ flights: await loadFlights() })],
  render: (_, { loaded }) => <NationalFlowsDashboard {...loaded.flights} />,
}

/** One simulated month in six silos, in the light theme. Pick a silo to fly to it. */
export const Granary: StoryObj = { parameters: showing('granary.tsx'), render: () => <GranaryDashboard /> }

/** A generated bottling line with simulated states, flows and heat. Acknowledge the alarm, pick a machine, or leave it to its tour. */
export const Plant: StoryObj = { parameters: showing('plant.tsx'), render: () => <PlantDashboard /> }

/** The city dashboard on real footprints and roads (© OpenStreetMap contributors, ODbL). */
export const Manhattan: StoryObj = {
  ...cityStory,
  tags: ['sample-data'],
  loaders: [async () => ({ city: await loadCity('manhattan') })],
}

/** The city dashboard on real footprints and roads (© OpenStreetMap contributors, ODbL). */
export const Monaco: StoryObj = {
  ...cityStory,
  tags: ['sample-data'],
  loaders: [async () => ({ city: await loadCity('monaco') })],
}
