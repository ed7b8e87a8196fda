import { BoxGeometry, Mesh } from 'three'
import * as kit from 'twinglow'
import { blocks } from '../component-inputs.tsx'
import { type Case, moved, quiet, storeOf } from './case.tsx'
import { BRIDGE, GRANARY, HALL } from './loading.tsx'

export const machines = [
  { id: 'Floor', value: 1, state: 'on' },
  { id: 'Tower', value: 5, state: 'off' },
]
const readings = storeOf([
  { id: 'Floor', value: 9 },
  { id: 'Tower', value: 2 },
])
const moves = { isolate: 'Tower', explode: { parts: ['Floor', 'Tower'], offset: [0, 1, 0] } }
const caps = { props: { cutaway: { y: 1 } }, changes: { capColor: 'red' } }
const otherPart = ({ id }) => (id === 'Floor' ? 'Tower' : 'Floor')

export const MODELS: Case[] = [
  {
    name: 'Model',
    render: (props) => (
      <kit.Model {...quiet} {...props}>
        {blocks}
      </kit.Model>
    ),
    changes: {
      object: new Mesh(new BoxGeometry(3, 3, 3)),
      hide: ['Floor'],
      side: 'back',
      ghost: true,
      xray: true,
      cutaway: { x: 1 },
      ...moves,
      ...moved,
    },
    changesWith: [caps],
    unseen: { transition: 0 },
  },
  {
    name: 'Parts',
    render: (props) => (
      <kit.Model>
        {blocks}
        <kit.Parts data={machines} selected="Tower" {...quiet} {...props} />
      </kit.Model>
    ),
    changes: {
      data: machines.slice(1),
      getId: otherPart,
      getPart: otherPart,
      getValue: ({ value }) => -value,
      getColor: () => 'red',
      validRange: [0, 2],
      readings,
      colors: 'magma',
      domain: [0, 100],
      bands: 2,
      states: { on: 'green', off: 'red' },
      selected: 'Floor',
      shading: 0,
      visible: false,
    },
    unseen: { unit: 'kW', transition: 0, getLabel: () => 'x' },
  },
  {
    name: 'HeatmapModel with sensors on parts',
    render: (props) => (
      <kit.HeatmapModel data={machines.map((row) => ({ ...row, part: row.id }))} {...quiet} {...props}>
        {blocks}
      </kit.HeatmapModel>
    ),
    changes: { getPart: otherPart, ...moves },
    changesWith: [caps],
  },
  {
    name: 'Labels on parts',
    render: (props) => (
      <kit.Model hide={() => true} explode={moves.explode}>
        <group name="Floor" />
        <kit.Labels data={[{ text: 'A', position: [0, 0, 0] }]} {...quiet} {...props} />
      </kit.Model>
    ),
    changes: { getPart: () => 'Floor' },
    isOverlay: true,
  },
]

export const LOADING_MODELS: Case[] = [
  {
    name: 'Model with src',
    render: (props) => (
      <kit.Model src={BRIDGE} scale={0.025} explode={0.1} {...quiet} {...props}>
        <kit.Parts data={[{ id: 'Deck', value: 1 }]} {...quiet} />
      </kit.Model>
    ),
    changes: { src: GRANARY, xray: 'orange', isolate: 'Pylons', explode: 0.5 },
    unseen: { fetcher: (url, init) => fetch(url, init) },
    sources: [HALL, GRANARY],
    hasEdges: true,
  },
]
