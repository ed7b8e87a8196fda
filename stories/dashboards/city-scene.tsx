import { type ComponentRef, type ReactElement, type Ref, useMemo } from 'react'
import {
  AmbientBackground,
  Bloom,
  Buildings,
  EnergyShield,
  FlyLine,
  Geo,
  GridFloor,
  Labels,
  PathFollower,
  RisingLine,
  ScanRing,
  TerrainHeatmap,
} from 'twinglow'
import type { City } from '../support/city.ts'
import { type Activity, simulateActivity } from './city-activity.ts'

export type Crowd = ComponentRef<typeof TerrainHeatmap>
const CROWD_COLORS = [
  'rgba(122, 60, 255, 0)',
  'rgba(150, 70, 255, 0.5)',
  'rgba(255, 77, 141, 0.75)',
  '#ff9a3d',
  '#ffe9a0',
]

export const cameraFor = ({ reach }: City) => ({
  position: [0.55 * reach, 0.98 * reach, 2.1 * reach],
  target: [0, 0.02 * reach, 0.08 * reach],
  fov: 34,
})

export interface CityProps {
  city: City
  /** What goes on in it now. @default a simulation */
  activity?: Activity
}

export const useActivity = ({ city, activity }: CityProps): Activity =>
  useMemo(() => activity ?? simulateActivity(city), [city, activity])

export function CityScene({ crowdRef, ...props }: CityProps & { crowdRef?: Ref<Crowd> }): ReactElement {
  const { origin, reach, buildings, roads } = props.city
  const { districts, hub, venue, crowd, drones } = useActivity(props)
  return (
    <Geo origin={origin}>
      <ScanRing
        center={origin}
        maxRadius={reach * 1.1}
        width={reach * 0.07}
        duration={6}
        color="rgba(25, 181, 255, 0.6)"
      >
        <RisingLine duration={5} width={reach * 0.012} color="rgba(140, 235, 255, 0.8)">
          <Buildings data={buildings} />
        </RisingLine>
      </ScanRing>
      <FlyLine
        data={roads}
        getColor={(road) => (road.properties.highway === 'primary' ? '#ffb347' : '#2f8fff')}
        width={2}
        length={0.25}
        trackOpacity={0.22}
        speed={reach / 6}
        position-y={1}
      />
      <FlyLine
        data={districts}
        from={hub}
        getTo={(district) => district.position}
        color="#5ff2e0"
        arcHeight={0.22}
        duration={3}
        width={3.5}
        trackOpacity={0.45}
      />
      <TerrainHeatmap
        ref={crowdRef}
        data={crowd}
        interpolation="density"
        radius={reach * 0.11}
        height={reach * 0.12}
        isolines={7}
        colors={CROWD_COLORS}
        unit="People nearby"
      />
      <EnergyShield center={venue.position} radius={venue.radius} pattern="hexagon" />
      {drones.map(({ name, path }) => (
        <PathFollower
          key={name}
          path={path}
          closed
          cornerRadius={reach / 3}
          duration={24}
          trail={{ color: '#ffffff', width: 2, length: 0.12 }}
        >
          <mesh>
            <octahedronGeometry args={[reach / 110]} />
            <meshBasicMaterial toneMapped={false} />
          </mesh>
          <Labels data={[{ name, position: [0, 0, 0] }]} lift={10} />
        </PathFollower>
      ))}
      <Labels
        data={[
          ...districts.map(({ name, position: [lng, lat] }) => ({
            name,
            position: [lng, lat, reach * 0.13],
          })),
          { name: venue.name, position: venue.top },
        ]}
      />
      <GridFloor center={origin} radius={reach * 2} opacity={0.5} pulse={0} />
      <AmbientBackground intensity={0.7} />
      <Bloom />
    </Geo>
  )
}
