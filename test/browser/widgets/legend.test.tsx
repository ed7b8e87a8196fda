import { act, render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { Vector3 } from 'three'
import { HeatmapModel, Legend, WidgetConfig } from 'twinglow'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { HeatField } from '#core/heat/heat-field.ts'
import { isFirefox } from '../../support/browser.ts'
import { colorDistance } from '../../support/picture.ts'
import { mountScene } from '../../support/scene.tsx'
import { Block, Field, mountViewer, pictureOfBlob } from '../../support/viewer.tsx'

const rows = (...values) => values.map((value, i) => ({ position: [i, 0, 0], value }))

function fieldWith(options) {
  const field = new HeatField()
  field.setOptions({ data: rows(0, 100), domain: [0, 100], ...options })
  return field
}

test.each([
  ['the default', {}],
  ['bands', { colors: 'viridis', bands: [10, 35, 80] }],
  [
    'stops beyond the domain',
    {
      colors: [
        [-50, 'blue'],
        [40, 'white'],
        [300, 'red'],
      ],
    },
  ],
  ['alpha', { colors: ['rgba(255, 0, 0, 0)', 'rgba(0, 80, 255, 0.5)', 'yellow'] }],
])('its pixels are the colour scale’s, for %s', async (_, options) => {
  const field = fieldWith(options)
  // On the grey of the checks, the checks do not show.
  render(
    <div style={{ background: '#888', padding: 8 }}>
      <Legend field={field} width={300} />
    </div>,
  )
  const base64 = await page.screenshot({ element: screen.getByRole('img'), save: false })
  const picture = await pictureOfBlob(await (await fetch(`data:image/png;base64,${base64}`)).blob())
  expect(picture.width).toBe(300)
  for (let x = 2; x < 298; x++) {
    const [r, g, b, alpha] = field.colorScale.colorAt(((x + 0.5) / 300) * 100)
    const expected = [r, g, b].map((channel) => channel * 255 * alpha + 0x88 * (1 - alpha))
    // Firefox draws a gradient with alpha a little more coarsely.
    expect(colorDistance(picture.at(x, 4), expected), `at ${x}`).toBeLessThanOrEqual(isFirefox ? 3.5 : 2)
  }
})

test('labels stand at their values, and follow a new domain and unit', () => {
  const field = fieldWith({ unit: 'kPa' })
  render(<Legend field={field} title="Pressure" width={300} />)
  const bar = screen.getByRole('img').getBoundingClientRect()
  const label = screen.getByText('40').getBoundingClientRect()
  expect(label.left + label.width / 2 - bar.left).toBeCloseTo(120, 0)
  screen.getByText('No reading')
  act(() => field.setOptions({ data: rows(1, 2), domain: [0, 3e9], bands: 3, unit: 'Pa' }))
  expect(screen.getByLabelText('Pressure').textContent).toBe('PressurePaNo reading01B2B3B')
})

test('finds a ref that is filled later in a plain canvas, and lets go of it', async () => {
  const ref = createRef()
  render(<Legend field={ref} />)
  const scene = await mountScene(null)
  expect(screen.queryByLabelText('Legend')).toBeNull()
  await scene.rerender(<Field ref={ref} data={rows(1, 2)} unit="mm" />)
  await screen.findByText('mm')
  await scene.rerender(null)
  await expect.poll(() => screen.queryByLabelText('Legend')).toBeNull()
})

test('inside a heat component it shows that one’s field, and overlays do not cover each other', async () => {
  await mountViewer(
    ['°C', '%RH'].map((unit) => (
      <Field key={unit} data={rows(1, 2)} unit={unit}>
        <Block />
        <Legend title={`of ${unit}`} />
      </Field>
    )),
    {},
    { box: { width: 220, height: 240 } },
  )
  const [first, second] = ['°C', '%RH'].map((unit) => screen.getByText(unit).closest('[role=group]')!)
  expect([first.ariaLabel, second.ariaLabel]).toEqual(['of °C', 'of %RH'])
  expect(first.getBoundingClientRect().bottom).toBeLessThan(second.getBoundingClientRect().top)
  expect(first.getBoundingClientRect().width).toBeLessThanOrEqual(200)
})

test('a setting that is null is left out', () => {
  render(
    <WidgetConfig locale="zh_CN" theme={null}>
      <Legend field={fieldWith({})} locale={null} theme={null} ticks={null} />
    </WidgetConfig>,
  )
  expect(screen.getByRole('group', { name: '图例' }).textContent).toContain('100')
})

test('"No reading" has the colours that are drawn where there is none', async () => {
  const content = (props) => (
    <HeatmapModel data={rows(null, null)} domain={[0, 1]} onDataIssue={() => {}} {...props}>
      <Block name="Hall" color="#406080" size={[4, 4, 4]} />
      <Block name="Shed" color="#c0a060" size={[3, 3, 3]} position={[-9, 0, 0]} />
      <Block name="Sign" color="#f00" position={[9, 0, 0]} />
      <Legend />
    </HeatmapModel>
  )
  const viewer = await mountViewer(content(), {}, { box: { width: 360, height: 240 } })
  const swatch = () => screen.getByText('No reading').previousElementSibling
  const halves = async () => {
    const base64 = await page.screenshot({ element: swatch(), save: false })
    const picture = await pictureOfBlob(await (await fetch(`data:image/png;base64,${base64}`)).blob())
    return [picture.at(3, 3), picture.at(7, 7)]
  }
  const drawnAt = (x) => {
    const picture = viewer.picture()
    const place = new Vector3(x, 0, 0).project(viewer.state.camera)
    return picture.at(((place.x + 1) / 2) * picture.width, ((1 - place.y) / 2) * picture.height)
  }
  const [hall, shed] = [drawnAt(0), drawnAt(-9)]
  await expect.poll(halves).toEqual([hall, shed])
  viewer.rerender(content({ isolate: 'Shed', transition: 0 }))
  await expect.poll(halves).toEqual([shed, shed])
  viewer.rerender(content({ xray: '#f0f' }))
  await expect.poll(() => swatch().style.boxShadow).toContain('rgb(255, 0, 255)')
  expect(swatch().style.background).toBe('')
})
