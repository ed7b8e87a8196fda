export * from '#react/index.ts'
export { type Messages, chineseMessages, englishMessages } from './config/messages.ts'
export type { ThemeName } from './config/theme.ts'
export { WidgetConfig, type WidgetConfigProps, type WidgetSettings } from './config/widget-config.tsx'
export { Legend, type LegendProps } from './legend/legend.tsx'
export { Overlay, type OverlayProps } from './overlay/overlay.tsx'
export type { Placement } from './overlay/placement.ts'
export type {
  CameraOptions,
  CameraView,
  Destination,
  ViewKind,
  ViewerHandle,
  ViewerHandle as ViewerRef,
  ViewerProps,
} from './viewer/viewer-props.ts'
export { Viewer } from './viewer/viewer.tsx'
export { Pin, type PinProps } from './pin/pin.tsx'
export { Tour, type TourProps } from './tour/tour.tsx'
export type { TourStop } from './tour/tour-guide.ts'
export { PointEditor, type EditedPoint, type PointEditorProps } from './point-editor/point-editor.tsx'
export { Timeline, type TimelineProps } from './timeline/timeline.tsx'
export { FlowWidget, type FlowWidgetProps } from './one-tag/flow-widget.tsx'
export { HeatmapWidget, type HeatmapWidgetProps } from './one-tag/heatmap-widget.tsx'
export { ModelWidget, type ModelWidgetProps } from './one-tag/model-widget.tsx'
export { TerrainWidget, type TerrainWidgetProps } from './one-tag/terrain-widget.tsx'
