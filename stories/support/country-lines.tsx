import { type ReactElement, useMemo } from 'react'
import { BufferGeometry, Vector3 } from 'three'
import { mesh } from 'topojson-client'
import { useGeo } from 'twinglow'
import world from '../../node_modules/vega-datasets/data/world-110m.json'

/** Coasts and borders from Natural Earth (public domain), as thin lines on the ground of a `<Geo>`. */
export function CountryLines(): ReactElement {
  const geo = useGeo()!
  const geometry = useMemo(() => {
    const { coordinates } = mesh(world as never, world.objects.countries as never)
    const segments = coordinates.flatMap((line) => line.slice(1).map((corner, i) => [line[i], corner]))
    const ends = segments.map((pair) => pair.map(([lng, lat]) => geo.toScene(lng, lat, 0, new Vector3())))
    // A segment that crosses the map's seam would span the whole map.
    return new BufferGeometry().setFromPoints(ends.filter(([from, to]) => from.distanceTo(to) < 2e6).flat())
  }, [geo])
  return (
    <lineSegments geometry={geometry}>
      <lineBasicMaterial color="#5b7194" />
    </lineSegments>
  )
}
