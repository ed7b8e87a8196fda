import { HeatSlice, HeatmapModel, Legend, SensorMarkers, Viewer, useReading } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { DATA_HALL_URL, hallReadings } from '../../stories/support/data-hall.ts'
import { seededRandom } from '../../stories/support/random.ts'
import type { Feed } from './main.tsx'

function Reading({ store, id }: { store: ReadingStore; id: string }) {
  return <li>{`${id}: ${useReading(store, id)}`}</li>
}

/** Readings arrive, fail and raise alarms, sensors are swapped for ones with new ids, and strays report once. */
export function hallFeed(): Feed {
  const random = seededRandom(2)
  const store = new ReadingStore({ staleAfter: 1 })
  const alarms = new Set<string>()
  let sensors = hallReadings()
  let selected = sensors[0].id

  return {
    update(serial) {
      const index = Math.floor(random() * sensors.length)
      const { id, value } = sensors[index]
      const newId = `Sensor ${String(serial).padStart(7, '0')}`
      if (serial % 250 === 0) sensors = sensors.with(index, { ...sensors[index], id: (selected = newId) })
      else if (serial % 10 === 1) store.set(newId, value)
      else store.set(id, serial % 97 === 0 ? 'n/a' : value + 12 * random() ** 4)
    },
    render: () => (
      <>
        <Viewer>
          <HeatmapModel
            src={DATA_HALL_URL}
            data={sensors}
            readings={store}
            unit="°C"
            exclude={['Walls', 'Cooling', 'Floor']}
            thresholds={[{ id: 'hot', above: 34, hysteresis: 1 }]}
            onThreshold={({ id, active }) => (active ? alarms.add(id) : alarms.delete(id))}
            onDataIssue={() => {}}
            selected={selected}
          >
            <HeatSlice offset={0.6} />
            <SensorMarkers labels />
          </HeatmapModel>
          <Legend />
        </Viewer>
        <ul>
          {[selected, ...alarms].slice(0, 3).map((id, rank) => (
            <Reading key={`${rank} ${id}`} store={store} id={id} />
          ))}
        </ul>
      </>
    ),
  }
}
