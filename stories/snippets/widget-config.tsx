import { TerrainWidget, WidgetConfig, type WidgetSettings } from 'twinglow'

const sensors = [
  { id: 'Door', position: [-5, 1, 6], value: 19 },
  { id: 'Rack 4', position: [4, 1.5, 3], value: 34 },
  { id: 'Rack 9', position: [-3, 1.5, -5], value: 27 },
  { id: 'Cooler', position: [6, 0.5, -7], value: 17 },
]

export default function App(settings: WidgetSettings) {
  return (
    <WidgetConfig theme="light" locale="zh-CN" {...settings}>
      <TerrainWidget data={sensors} title="温度" unit="°C" />
    </WidgetConfig>
  )
}
