import { simulateActivity } from '../../stories/dashboards/city-activity.ts'
import { CityDashboard } from '../../stories/dashboards/city.tsx'
import { generateCity, offset } from '../../stories/support/city.ts'
import { seededRandom } from '../../stories/support/random.ts'
import type { Feed } from './main.tsx'

/** People move, loads change, and districts, roads, buildings and drones go and come back under new ids. */
export function cityFeed(): Feed {
  const random = seededRandom(1)
  let city = generateCity(4)
  let activity = simulateActivity(city)
  const [{ crowd }, { roads }] = [activity, city]
  const replaceOne = <Row,>(rows: Row[], change: (row: Row, index: number) => Partial<Row>): Row[] => {
    const index = Math.floor(random() * rows.length)
    return rows.with(index, { ...rows[index], ...change(rows[index], index) })
  }
  const nudge = (place: number[]): number[] => offset(place, random() * 20 - 10, random() * 20 - 10)

  return {
    update(serial) {
      const id = String(serial).padStart(7, '0')
      if (serial % 1000 === 0) {
        const height = 10 + random() * 60
        city = { ...city, buildings: replaceOne(city.buildings, () => ({ id, properties: { height } })) }
      } else if (serial % 250 === 1) {
        activity = { ...activity, drones: replaceOne(activity.drones, () => ({ name: `Drone ${id}` })) }
      } else if (serial % 10 === 2) {
        const rerouted = (index: number) => ({
          type: 'LineString',
          coordinates: roads[index].geometry.coordinates.map(nudge),
        })
        city = { ...city, roads: replaceOne(city.roads, (_, index) => ({ id, geometry: rerouted(index) })) }
      } else if (serial % 10 === 3) {
        const district = { id, name: `District ${id}`, load: Math.round(random() * 100) }
        activity = { ...activity, districts: replaceOne(activity.districts, () => district) }
      } else {
        const moved = (index: number) => ({
          id,
          position: nudge(crowd[index].position),
          value: 10 + random() * 20,
        })
        activity = { ...activity, crowd: replaceOne(activity.crowd, (_, index) => moved(index)) }
      }
    },
    render: () => <CityDashboard city={city} activity={activity} />,
  }
}
