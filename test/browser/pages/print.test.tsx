import { Legend } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { expect, onTestFinished, test } from 'vitest'
import { devtools } from '../../support/browser.ts'
import { LAYERS } from '../../support/layers.tsx'
import { colorDistance } from '../../support/picture.ts'
import { frames, mountViewer, pictureOfBlob } from '../../support/viewer.tsx'
import { ABOVE, Three, colorAt, rowsOf } from './page.tsx'

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
]
const LEFT = [-3, 0, 0]
const BELOW_THE_FOLD = { width: 400, height: 240, marginTop: 2000 }

/** Prints the page without background graphics. Gives each compressed stream of the PDF, with the text before it. */
async function print() {
  const pdf = atob((await devtools().send('Page.printToPDF', { printBackground: false })).data)
  const streams = []
  for (const match of pdf.matchAll(/obj\n(<<(?:(?!endobj)[^])*?\/Length (\d+)[^>]*>>) stream\n/g)) {
    if (!match[1].includes('FlateDecode')) continue
    const start = match.index + match[0].length
    const packed = Uint8Array.from(pdf.slice(start, start + Number(match[2])), (char) => char.charCodeAt(0))
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'))
    streams.push({ head: match[1], bytes: new Uint8Array(await new Response(stream).arrayBuffer()) })
  }
  const drawing = streams.map(({ head, bytes }) =>
    /Image/.test(head) ? '' : new TextDecoder().decode(bytes),
  )
  return { pdf, streams, drawing: drawing.join('\n') }
}

test('a PDF has the viewer’s current colours, its colour bar and its swatches', async () => {
  const scene = (values) => (
    <>
      <Three values={values} transition={60} />
      <Legend />
    </>
  )
  const viewer = await mountViewer(scene([0, 0, 0]), ABOVE, { box: { width: 400, height: 240 } })
  viewer.rerender(scene([100, 100, null]))
  await frames(3)
  const { pdf, streams, drawing } = await print()
  const { bytes } = streams.find(({ head }) => /Width 400\b[^]*SMask/.test(head))
  const at = (120 * 400 + 118) * 3
  expect(colorDistance([...bytes.subarray(at, at + 3)], RED)).toBeLessThanOrEqual(2)
  expect(pdf, 'an inverted mask, which erases the background').not.toMatch(/\/TR /)
  expect(pdf, 'a gradient from blue to red').toMatch(/C0 \[0 0 1\]\s*\/C1 \[1 0 0\]/)
  expect(drawing, 'the grey of the swatch').toMatch(/\.36\d* \.38\d* \.43\d* rg/)
})

test('printing draws a viewer that has never been on screen, and gives its legend the latest readings', async () => {
  const store = new ReadingStore()
  const send = (...values) => values.forEach((value, i) => store.set('abc'[i], value))
  send(1, 2, 3)
  const viewer = await mountViewer(
    <>
      <Three readings={store} domain={undefined} />
      <Legend />
    </>,
    ABOVE,
    { box: BELOW_THE_FOLD },
  )
  const printed = []
  const look = () =>
    printed.push([colorAt(viewer, LEFT), viewer.parent.querySelector('[aria-label^=Colour]').ariaLabel])
  window.addEventListener('afterprint', look)
  onTestFinished(() => window.removeEventListener('afterprint', look))
  await print()
  send(900, 200, 100)
  await print()
  expect(printed).toEqual([
    [[...BLUE, 255], expect.stringMatching(/1 to 3/)],
    [[...RED, 255], expect.stringMatching(/100 to 900/)],
  ])
})

test('a saved picture of a viewer below the fold has its current colours too', async () => {
  const viewer = await mountViewer(<Three />, ABOVE, { box: BELOW_THE_FOLD })
  await viewer.handle.toBlob()
  viewer.rerender(<Three values={[100, 50, 0]} />)
  await frames(3)
  expect((await pictureOfBlob(await viewer.handle.toBlob())).at(118, 120)).toEqual([...RED, 255])
})

test.each(LAYERS.filter(({ isHeat }) => isHeat))(
  '$name prints below the fold as it shows on screen',
  async ({ render }) => {
    const layer = (...values) =>
      render({ data: rowsOf(...values), colors: ['blue', 'red'], domain: [0, 100] })
    const box = { width: 200, height: 120 }
    const shown = await mountViewer(layer(100, 0, 50), ABOVE, { box })
    const hidden = await mountViewer(layer(0, 100, 50), ABOVE, { box: { ...box, marginTop: 2000 } })
    const sendPrintEvents = () =>
      ['beforeprint', 'afterprint'].forEach((type) => dispatchEvent(new Event(type)))
    sendPrintEvents()
    expect(hidden.picture().differences(shown.picture())).toBeGreaterThan(0)
    hidden.rerender(layer(100, 0, 50))
    await frames(3)
    sendPrintEvents()
    expect(hidden.picture().differences(shown.picture())).toBe(0)
  },
)

test('on narrower paper, DOM in the scene stays on its point, and under the toolbar', async () => {
  const viewer = await mountViewer(
    <Three />,
    { ...ABOVE, toolbar: true },
    { box: { width: 400, height: 240 } },
  )
  const card = document.createElement('div')
  card.style.cssText = 'position:absolute;left:300px;top:0;width:100px;height:60px;z-index:99999'
  viewer.surface.append(card)
  const tool = viewer.parent.querySelector('button')
  const { x, y } = tool.getBoundingClientRect()
  expect(document.elementFromPoint(x + 2, y + 2)).toBe(tool)

  const boxes = () =>
    [viewer.parent.querySelector('canvas'), card].map((each) => {
      const [box, panel] = [each, viewer.parent].map((element) => element.getBoundingClientRect())
      return [box.x - panel.x, box.y - panel.y, box.width].map(Math.round)
    })
  const onScreen = boxes()
  dispatchEvent(new Event('beforeprint'))
  viewer.parent.style.width = '200px'
  expect(boxes()).toEqual([
    [0, 60, 200],
    [150, 60, 50],
  ])
  viewer.parent.style.width = '400px'
  dispatchEvent(new Event('afterprint'))
  expect(boxes()).toEqual(onScreen)
})
