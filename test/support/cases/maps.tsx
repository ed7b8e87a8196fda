import { geoMercator } from 'd3-geo'
import * as kit from 'twinglow'
import { fewer, map, plots, route, rows, square } from '../component-inputs.tsx'
import { type Case, type Variant, glowing, moved, quiet, storeOf, swapped } from './case.tsx'

const rowUnseen = { getLabel: () => 'a', transition: 0 }
const shapeUnseen = { ...rowUnseen, getId: (_, i) => -i, unit: 'kW' }
const byIndex = (_, i) => i
/** What every layer of rows takes. The layer contract's own test checks the colours. */
const valued: Variant[] = [
  { changes: { getValue: (_, i) => -i, selected: 0 } },
  {
    props: { getId: byIndex },
    changes: {
      readings: storeOf([
        { id: 0, value: 3 },
        { id: 1, value: 2 },
      ]),
    },
  },
  {
    props: { getValue: byIndex },
    changes: {
      domain: [0, 99],
      colors: 'magma',
      bands: 2,
      validRange: [1, 9],
      states: { 0: 'red', 1: 'lime' },
    },
  },
]
const highlighted: Variant = { props: { selected: 0 }, changes: { highlightColor: 'red' } }

export const MAPS: Case[] = [
  {
    name: 'Labels',
    render: (props) => <kit.Labels data={rows} {...quiet} {...props} />,
    changes: {
      getPosition: swapped,
      fontFamily: 'monospace',
      data: rows.slice(9),
      getText: () => 'y',
      getIcon: () => '★',
      getColor: () => 'red',
      getPriority: ({ id }) => id,
      fontSize: 8,
      color: 'lime',
      background: 'blue',
      lift: 12,
      ...moved,
    },
    changesWith: [
      ...valued,
      { props: { getValue: byIndex }, changes: { unit: 'kW', showValue: false, locale: 'ar-EG' } },
    ],
    unseen: { ...rowUnseen, getId: (_, i) => -i },
    isOverlay: true,
  },
  {
    name: 'FlyLine',
    render: (props) => (
      <kit.FlyLine
        data={fewer}
        getFrom={({ position }) => position}
        getTo={() => [0, 0, 0]}
        {...quiet}
        {...props}
      />
    ),
    changes: {
      getFrom: swapped,
      getPath: () => route,
      getDelay: (_, i) => i / 9,
      getId: ({ id }) => `line ${id}`,
      widthUnit: 'world',
      repeat: 0,
      data: rows,
      getTo: () => [1, 0, 1],
      getColor: () => 'red',
      getWidth: () => 6,
      arcHeight: 0.8,
      shape: 'tube',
      width: 7,
      color: 'red',
      opacity: 0.3,
      trackColor: 'lime',
      trackOpacity: 1,
      length: 0.9,
      head: 'pulse',
      map,
      stagger: 0,
      duration: 0.7,
      speed: 0.3,
      delay: 9,
      ...moved,
    },
    isAnimated: true,
    changesWith: [
      {
        props: { data: undefined, getFrom: undefined, getTo: undefined, from: [-3, 0], to: [3, 0] },
        changes: { from: [0, 3], to: [0, -3] },
      },
      {
        props: { data: undefined, getFrom: undefined, getTo: undefined, path: route },
        changes: { path: route.slice(1), cornerRadius: 1.5, closed: true },
      },
      ...valued,
      { props: { map }, changes: { mapRepeat: 1 } },
      glowing(0),
    ],
    unseen: { ...rowUnseen, unit: 'kW' },
  },
  {
    name: 'PathFollower',
    render: (props) => (
      <kit.PathFollower path={route} {...props}>
        <mesh>
          <boxGeometry args={[1.5, 1, 1]} />
          <meshStandardMaterial />
        </mesh>
      </kit.PathFollower>
    ),
    changes: {
      repeat: 0,
      path: route.toReversed(),
      cornerRadius: 1.5,
      closed: true,
      duration: 1.9,
      speed: 0.2,
      delay: 1,
      orient: true,
      trail: true,
      ...moved,
    },
    isAnimated: true,
  },
  {
    name: 'Buildings',
    hasEdges: true,
    render: (props) => <kit.Buildings data={plots} levelHeight={0.5} {...quiet} {...props} />,
    changes: {
      getGeometry: () => square(1),
      data: plots.slice(1),
      getHeight: () => 0.7,
      getBase: () => 1,
      getColor: () => 'red',
      levelHeight: 0.9,
      color: 'red',
      topColor: 'lime',
      edges: false,
      edgeColor: 'red',
      windows: 1,
      windowColor: 'red',
      ...moved,
    },
    changesWith: [
      ...valued,
      highlighted,
      { props: { data: [{ geometry: square(2) }], levelHeight: 0.5 }, changes: { defaultHeight: 0.5 } },
    ],
    unseen: shapeUnseen,
  },
  {
    name: 'Regions',
    hasEdges: true,
    render: (props) => <kit.Regions data={plots} getValue={(_, i) => i} {...quiet} {...props} />,
    changes: {
      getGeometry: () => square(1),
      data: plots.slice(1),
      getColor: () => 'red',
      height: 1,
      getHeight: (_, i) => i + 1,
      edges: false,
      edgeColor: 'red',
      edgeWidth: 4,
      ...moved,
    },
    changesWith: [
      ...valued,
      highlighted,
      { props: { getValue: undefined }, changes: { color: 'red' } },
      glowing(0),
    ],
    unseen: shapeUnseen,
  },
  {
    name: 'Fence',
    render: (props) => <kit.Fence path={route} height={1.5} {...props} />,
    changes: {
      path: square(2),
      closed: true,
      cornerRadius: 1,
      height: 3,
      color: 'red',
      stripes: 0,
      duration: 0.9,
      ...moved,
    },
    isAnimated: true,
    changesWith: [glowing(0)],
  },
  {
    name: 'Geo',
    render: (props) => (
      <kit.Geo origin={[10, 50]} {...props}>
        <kit.Fence path={route.map(([x, , z]) => [10 + x * 1e-5, 50 - z * 1e-5])} height={1.5} />
      </kit.Geo>
    ),
    changes: { origin: [10.00002, 50], projection: geoMercator().angle(40), ...moved },
  },
]
