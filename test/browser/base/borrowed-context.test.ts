import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { FlyLine, Labels } from 'twinglow/core'
import { expect, onTestFinished, test } from 'vitest'
import { Picture } from '../../support/picture.ts'

/** As a layer of a map library draws: on a canvas that someone else has sized. */
function draw(Layer, options, setsSize) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 96 })
  const renderer = new WebGLRenderer({ canvas, context: canvas.getContext('webgl2') })
  if (setsSize) renderer.setSize(128, 96)
  const layer = new Layer()
  onTestFinished(() => (layer.dispose(), renderer.dispose(), renderer.forceContextLoss()))
  layer.setOptions(options)
  layer.update(1.4)
  renderer.resetState()
  renderer.render(new Scene().add(layer), new OrthographicCamera(-4, 4, 3, -3, -10, 10))
  return new Picture(canvas)
}

test.each([
  ['FlyLine', FlyLine, { from: [-3, 0, 0], to: [3, 0, 0] }],
  ['Labels', Labels, { data: [{ position: [0, 0, 0], text: 'Pump' }] }],
])('%s draws the same on a renderer that never calls setSize', (_, Layer, options) => {
  const sized = draw(Layer, options, true)
  expect(sized.count(([red, green, blue]) => red + green + blue > 30)).toBeGreaterThan(30)
  expect(draw(Layer, options, false).differences(sized)).toBe(0)
})
