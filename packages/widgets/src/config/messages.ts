/** Every text that the widgets show or read out. `{name}` stands for a value. */
export const englishMessages = {
  viewer: '3D view',
  keys: 'Arrow keys turn the view, Shift with arrows moves it, plus and minus zoom, Home resets.',
  toolbar: 'View tools',
  resetView: 'Reset view',
  fullscreen: 'Full screen',
  exitFullscreen: 'Exit full screen',
  savePicture: 'Save as PNG',
  loading: 'Loading',
  empty: 'No data',
  error: 'This view could not be shown',
  retry: 'Try again',
  noWebgl: 'This browser has no WebGL 2, which 3D views need',
  contextLost: 'Restoring the picture',
  legend: 'Legend',
  range: 'Colour scale from {min} to {max}',
  unknown: 'No reading',
  nearest: 'Nearest',
  summary: 'Sensors: {sensors}. Without a reading: {missing}.',
  readings: 'Readings run from {min} to {max}, with a mean of {mean}.',
  editor: 'Points',
  editorHint: 'Click to add a point, and drag to move it.',
  value: 'Value',
  deletePoint: 'Delete',
  copyPoints: 'Copy {count} as JSON',
}

export type Messages = typeof englishMessages

export const chineseMessages: Messages = {
  viewer: '三维视图',
  keys: '方向键旋转视图，Shift 加方向键平移，加号和减号缩放，Home 键复位。',
  toolbar: '视图工具',
  resetView: '重置视角',
  fullscreen: '全屏',
  exitFullscreen: '退出全屏',
  savePicture: '保存为 PNG',
  loading: '加载中',
  empty: '暂无数据',
  error: '无法显示此视图',
  retry: '重试',
  noWebgl: '此浏览器不支持三维视图所需的 WebGL 2',
  contextLost: '正在恢复画面',
  legend: '图例',
  range: '色标范围：{min} 至 {max}',
  unknown: '无读数',
  nearest: '最近测点',
  summary: '共 {sensors} 个测点，其中 {missing} 个无读数。',
  readings: '读数范围为 {min} 至 {max}，平均 {mean}。',
  editor: '测点',
  editorHint: '单击添加测点，拖动可移动。',
  value: '数值',
  deletePoint: '删除',
  copyPoints: '复制 {count} 个测点为 JSON',
}

export function fillMessage(message: string, values: Record<string, string>): string {
  return message.replace(/\{(\w+)\}/g, (slot, name: string) => values[name] ?? slot)
}
