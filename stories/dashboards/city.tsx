import { type ReactElement, useRef } from 'react'
import { Legend, Viewer } from 'twinglow'
import { type CityProps, CityScene, type Crowd, cameraFor, useActivity } from './city-scene.tsx'
import { Bars, Board, HOURS, Panel, Stats, Trend, sum } from './panels.tsx'

export function CityDashboard(props: CityProps): ReactElement {
  const { city } = props
  const activity = useActivity(props)
  const crowdRef = useRef<Crowd>(null)
  const { districts, crowd, drones, traffic, power, services } = activity
  const overview = [
    { label: 'Buildings', value: city.buildings.length },
    { label: 'Roads', value: city.roads.length },
    { label: 'People outdoors', value: sum(crowd.map(({ value }) => value)) / 1000, digits: 1, unit: 'k' },
    { label: 'Drones aloft', value: drones.length },
  ]
  const loads = districts.map(({ name, load }) => ({
    label: name,
    value: load,
    unit: '%',
    tone: load > 85 ? ('warn' as const) : undefined,
  }))
  return (
    <Board
      title={city.name}
      subtitle="Operations centre"
      credit={`${city.credit} · simulated activity`}
      bleed
      left={
        <>
          <Stats title="Now" rows={overview} />
          <Trend title="Traffic today" values={traffic} unit="thousand vehicles" ticks={HOURS} at={37} />
          <Bars title="Services on time" rows={services} range={[0, 100]} />
        </>
      }
      right={
        <>
          <Bars title="Network load" rows={loads} range={[0, 100]} />
          <Trend title="Power demand" values={power} unit="MW" ticks={HOURS} at={37} />
          <Panel title="Crowd density">
            <Legend field={crowdRef} unknown={false} width={400} />
          </Panel>
        </>
      }
    >
      <Viewer label={city.name} camera={cameraFor(city)} toolbar={false}>
        <CityScene city={city} activity={activity} crowdRef={crowdRef} />
      </Viewer>
    </Board>
  )
}
