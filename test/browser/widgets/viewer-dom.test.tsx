import { act, fireEvent, render, screen } from '@testing-library/react'
import axe from 'axe-core'
import { Profiler, StrictMode, createContext, createRef, useContext, useEffect, useState } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { Legend, Overlay, Viewer, WidgetConfig } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { useViewerHost } from '#react/base/viewer-host.ts'
import { takeConsole } from '../../support/guards.ts'
import { colorDistance } from '../../support/picture.ts'
import { Block, Field, frames, mountViewer, pictureOfBlob, settled } from '../../support/viewer.tsx'

const rows = [10, 30, null].map((value, i) => ({ id: `T${i}`, position: [i - 1, 0, 0], value }))
const ROOMY = { box: { width: 400, height: 260 } }
const heat = (props = {}) => (
  <>
    <Field data={rows} unit="°C" onDataIssue={() => {}} {...props}>
      <Block name="Rack" />
    </Field>
    <Legend />
  </>
)

test('context reaches the scene and its overlays, which keep their state as it changes', async () => {
  const Color = createContext('none')
  const Tinted = () => <Block color={useContext(Color)} />
  function Counter() {
    const [count, setCount] = useState(0)
    return <button onClick={() => setCount(count + 1)}>{`${useContext(Color)} ${count}`}</button>
  }
  const Inner = () => (
    <Color value={`dark ${useContext(Color)}`}>
      <Overlay>
        <Counter />
      </Overlay>
    </Color>
  )
  const viewer = (
    <Viewer lights={false} style={{ width: 160, height: 100 }}>
      <Tinted />
      <Inner />
    </Viewer>
  )
  const { container, rerender } = render(<Color value="red">{viewer}</Color>, { wrapper: StrictMode })
  fireEvent.click(await screen.findByText('dark red 0'))
  rerender(<Color value="blue">{viewer}</Color>)
  await screen.findByText('dark blue 1')
  const pixel = () => [
    ...container.querySelector('canvas')!.getContext('2d')!.getImageData(80, 50, 1, 1).data,
  ]
  await expect.poll(pixel).toEqual([0, 0, 255, 255])
})

test('shows progress, then loading for data, then that there is none', async () => {
  function Download({ share }) {
    const host = useViewerHost()!
    useEffect(() => host.setLoading(Download, share), [host, share])
    return null
  }
  const viewer = await mountViewer(<Download share={0.4} />, {}, { wait: false })
  await expect.poll(() => screen.getByRole('progressbar').ariaValueNow).toBe('40')
  viewer.rerender(
    <>
      <Download share={null} />
      {heat({ data: undefined })}
    </>,
  )
  await expect.poll(() => viewer.picture().at(80, 50)[3]).toBe(255)
  expect(screen.getByRole('progressbar').ariaValueNow).toBeNull()
  viewer.rerender(
    <>
      <Download share={null} />
      {heat({ data: [] })}
    </>,
  )
  await screen.findByText('No data')
  expect(screen.queryByLabelText('Legend')).toBeNull()
})

test('a bad prop is named in the panel', async () => {
  await mountViewer(null, { camera: { position: [1, NaN, 2] } })
  expect(screen.getByRole('alert').textContent).toContain('`camera.position` must be')
  expect(takeConsole().join()).toContain('camera.position')
})

test('the tooltip gives the value under the pointer, within the panel, and goes when it leaves', async () => {
  const viewer = await mountViewer(
    heat({ data: [{ id: '<i>', position: [0, 0, 0], value: 1234.5 }], radius: 9 }),
    { locale: 'de' },
    ROOMY,
  )
  await userEvent.hover(viewer.surface)
  const tooltip = await screen.findByRole('tooltip')
  expect(tooltip.textContent).toMatch(/1\.23(4,)?5\s°C.*Nearest <i>/)
  const { left, right } = tooltip.getBoundingClientRect()
  expect(left).toBeGreaterThanOrEqual(0)
  expect(right).toBeLessThanOrEqual(viewer.parent.getBoundingClientRect().right)
  await userEvent.unhover(viewer.surface)
  await expect.poll(() => screen.queryByRole('tooltip')).toBeNull()
})

test('the summary follows new readings, which cause no React render', async () => {
  const field = createRef()
  const onRender = vi.fn()
  const wrapper = ({ children }) => (
    <Profiler id="page" onRender={onRender}>
      {children}
    </Profiler>
  )
  const viewer = await mountViewer(heat({ ref: field, domain: [0, 50] }), {}, { wrapper })
  const summary = document.getElementById(viewer.surface.getAttribute('aria-describedby')!)!
  await expect
    .poll(() => summary.textContent)
    .toMatch(/Sensors: 3. Without a reading: 1.*10\s°C to 30\s°C.*20\s°C/)
  onRender.mockClear()
  field.current.setValues([11, 12, 40])
  await expect.poll(() => summary.textContent).toMatch(/11\s°C to 40\s°C/)
  expect(onRender).not.toHaveBeenCalled()
})

test('the saved picture has the background, the scene and the legend', async () => {
  const viewer = await mountViewer(
    heat({ colors: ['lime', 'lime'] }),
    {},
    { box: { ...ROOMY.box, '--twinglow-background': '#203040', '--twinglow-halo': '#203040' } },
  )
  const picture = await pictureOfBlob(await viewer.handle.toBlob())
  const bar = screen.getByRole('img').getBoundingClientRect()
  const panel = viewer.parent.getBoundingClientRect()
  expect([picture.width, picture.height]).toEqual([400, 260])
  expect(colorDistance(picture.at(390, 10), [0x20, 0x30, 0x40, 255])).toBeLessThanOrEqual(1)
  expect(picture.at(200, 130)).toEqual([255, 0, 0, 255])
  expect(picture.at(bar.left - panel.left + 20, bar.top - panel.top + 4)).toEqual([0, 255, 0, 255])
})

test('full screen enlarges the picture, and leaving it restores the size', async () => {
  const viewer = await mountViewer(<Block />, { toolbar: true })
  await userEvent.click(screen.getByLabelText('Full screen'))
  await expect.poll(() => viewer.picture().width).toBeGreaterThan(600)
  fireEvent.click(await screen.findByLabelText('Exit full screen'))
  await expect.poll(() => viewer.picture().width).toBe(160)
})

test.each([
  ['dark', 'en', 'Reset view'],
  ['light', 'zh_CN', '重置视角'],
])('axe finds nothing in the %s theme, in %s', async (theme, locale, reset) => {
  const sheets = document.styleSheets.length
  const { container } = render(
    <WidgetConfig theme={theme} locale={locale} messages={{ empty: 'Nothing here' }}>
      {[heat(), null].map((content, i) => (
        <Viewer key={i} lights={false} style={ROOMY.box}>
          {content}
        </Viewer>
      ))}
      <Viewer maxPixelRatio={-1} style={{ height: 150 }} />
    </WidgetConfig>,
  )
  await settled()
  expect(takeConsole().join()).toContain('maxPixelRatio')
  expect(screen.getAllByLabelText(reset)).toHaveLength(2)
  screen.getByText('Nothing here')
  expect((await axe.run(container)).violations).toEqual([])
  expect(document.styleSheets).toHaveLength(sheets)
})

test('hydrates with no warning', async () => {
  const field = createRef()
  const page = (
    <>
      <Viewer lights={false} style={ROOMY.box}>
        {heat({ ref: field })}
      </Viewer>
      <Legend field={field} />
    </>
  )
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(page)
  const onRecoverableError = vi.fn()
  const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }))
  await settled()
  await frames()
  expect(screen.getAllByLabelText('Legend')).toHaveLength(2)
  expect(onRecoverableError).not.toHaveBeenCalled()
  act(() => root.unmount())
  container.remove()
})
