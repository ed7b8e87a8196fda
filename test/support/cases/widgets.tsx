import { geoMercator } from 'd3-geo'
import * as kit from 'twinglow'
import { HeatField, Playback } from 'twinglow/core'
import { bridgeReadings } from '../../../stories/support/bridge.ts'
import { blocks, fewer, rows } from '../component-inputs.tsx'
import { type Case, quiet } from './case.tsx'
import { BRIDGE, GRANARY, HALL } from './loading.tsx'

function playbackOf(hours: number) {
  const playback = new Playback()
  playback.setHistory(
    rows.flatMap(({ id, value }) => [0, hours * 3.6e6].map((time) => ({ id, time, value }))),
  )
  return playback
}

function fieldOf(options: object) {
  const field = new HeatField()
  field.setOptions({ data: fewer, ...quiet, ...options })
  return field
}

const [short, long] = [playbackOf(1), playbackOf(9)]
const field = fieldOf({ readings: short })
const otherField = fieldOf({ readings: long, colors: 'magma' })
const PLAIN = { lights: false, toolbar: false }

const messages = { legend: 'Key', timeline: 'History', viewer: 'Hall' }
const settings = { theme: 'light', locale: 'zh-CN', messages }
const element = { ...settings, className: 'mine', style: { opacity: 0.5 } }
const widget = { title: 'Load', legend: false, theme: 'light', camera: { fov: 60 }, colors: 'magma' }
const heatWidget = {
  changes: { ...widget, markers: true },
  changesWith: [{ props: { readings: short, timeline: false }, changes: { timeline: true } }],
}
const inGeo = (props: object) => ({
  props: { origin: [0, 0], camera: { position: [0, 1e6, 1e6], target: [0, 0, 0] }, ...props },
  changes: { origin: [0, 1], projection: geoMercator().angle(40) },
})
const spans = ['Deck', 'Pylons'].map((part, id) => ({ id, part, value: id }))
const flows = fewer.map(({ position: [x, , z], value }) => ({ from: [x, z], to: [0, 0], value }))

/** The public components that are elements of the page. */
export const WIDGETS: Case[] = [
  {
    name: 'Viewer',
    render: (props) => <kit.Viewer {...props}>{blocks}</kit.Viewer>,
    changes: {
      ...element,
      camera: { direction: [0, 1, 0] },
      view: 'plan',
      viewCube: true,
      controls: false,
      toolbar: false,
      lights: false,
      maxPixelRatio: 0.5,
      label: 'Yard',
    },
    unseen: { quality: 'low', tooltip: false, frameloop: 'always', reducedMotion: true, autoRotate: true },
  },
  {
    name: 'Legend',
    render: (props) => <kit.Legend field={field} {...props} />,
    changes: { ...element, field: otherField, title: 'Load', ticks: [12], unknown: false, width: 99 },
    unseen: { placement: 'top' },
  },
  {
    name: 'Legend in a viewer',
    render: (props) => (
      <kit.Viewer {...PLAIN}>
        <kit.HeatField data={fewer} />
        <kit.Legend {...props} />
      </kit.Viewer>
    ),
    changes: { placement: 'top' },
  },
  {
    name: 'Timeline',
    render: (props) => <kit.Timeline field={field} {...props} />,
    changes: { ...element, field: otherField, playback: long, speeds: [7], timeZone: 'Asia/Kathmandu' },
  },
  {
    name: 'Overlay',
    render: (props) => (
      <kit.Viewer {...PLAIN}>
        <kit.Overlay {...props}>
          <p>Note</p>
        </kit.Overlay>
      </kit.Viewer>
    ),
    changes: { placement: 'right' },
  },
  {
    name: 'Pin',
    render: (props) => (
      <kit.Viewer {...PLAIN}>
        {blocks}
        <kit.Pin at={[0, -1, 0]} {...quiet} {...props}>
          A
        </kit.Pin>
      </kit.Viewer>
    ),
    changes: { at: [1, 0, 0], color: 'red', className: 'mine', style: { fontWeight: 700 } },
    unseen: { fade: false },
  },
  {
    name: 'Tour',
    render: (props) => (
      <kit.Viewer {...PLAIN} lights>
        {blocks}
        <kit.Tour stops={[]} {...quiet} {...props} />
      </kit.Viewer>
    ),
    // A tour stands still with the scene's clock.
    changes: {},
    unseen: { stops: [{ to: [1, 0, 0] }], loop: true, paused: true, resumeAfter: 3 },
  },
  {
    name: 'WidgetConfig',
    render: (props) => (
      <kit.WidgetConfig {...props}>
        <kit.Legend field={field} />
      </kit.WidgetConfig>
    ),
    changes: { locale: 'zh-CN', messages },
    unseen: { theme: 'light' },
  },
  {
    name: 'HeatmapWidget',
    wraps: ['Viewer', 'HeatmapModel'],
    render: (props) => (
      <kit.HeatmapWidget
        src={BRIDGE}
        data={bridgeReadings().map((row, id) => ({ ...row, id }))}
        {...PLAIN}
        {...quiet}
        {...props}
      />
    ),
    ...heatWidget,
    sources: [HALL, GRANARY],
  },
  {
    name: 'ModelWidget',
    wraps: ['Viewer', 'Model', 'Parts'],
    render: (props) => <kit.ModelWidget src={BRIDGE} data={spans} {...PLAIN} {...quiet} {...props} />,
    changes: { ...widget, isolate: 'Deck', xray: true, view: 'plan', viewCube: true },
    changesWith: heatWidget.changesWith,
  },
  {
    name: 'TerrainWidget',
    wraps: ['Viewer', 'TerrainHeatmap'],
    render: (props) => <kit.TerrainWidget data={fewer} resolution={8} {...PLAIN} {...quiet} {...props} />,
    ...heatWidget,
    changesWith: [
      ...heatWidget.changesWith,
      inGeo({ data: flows.map(({ from, value }) => ({ position: from, value })) }),
    ],
  },
  {
    name: 'FlowWidget',
    wraps: ['Viewer', 'FlyLine'],
    render: (props) => <kit.FlowWidget data={flows} {...PLAIN} {...quiet} {...props} />,
    changes: { ...widget, getValue: ({ value }) => -value, domain: [0, 99], bands: 2, unit: 'MW' },
    changesWith: [inGeo({})],
  },
]
