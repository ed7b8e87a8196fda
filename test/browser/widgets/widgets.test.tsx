import { render, screen, waitFor } from '@testing-library/react'
import axe from 'axe-core'
import { createRef } from 'react'
import { FlowWidget, HeatmapWidget, SceneClock, TerrainWidget } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { BRIDGE_URL, bridgeReadings } from '../../../stories/support/bridge.ts'
import { takeConsole } from '../../support/guards.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { expectReportedErrors } from '../../support/viewer.tsx'

const style = { width: 300, height: 200 }
const pixelsOf = (name, color) =>
  new Picture(screen.getByRole('application', { name }).querySelector('canvas')).count(
    (each) => colorDistance(each, color) < 3,
  )

test('one tag each gives a painted panel with its legend, a failing one stands alone, and axe finds nothing', async () => {
  expectReportedErrors()
  const [viewer, heat, onError] = [createRef(), createRef(), vi.fn()]
  const towns = [
    { position: [179.9, 0], value: 3 },
    { position: [-179.9, 0.1], value: 3 },
  ]
  const flows = [
    { from: [0, 0], to: [9, 0], load: '10' },
    { from: [0, 5], to: [9, 5], load: 30 },
  ]
  const { container } = render(
    <main>
      <SceneClock time={1}>
        <HeatmapWidget
          ref={viewer}
          heatRef={heat}
          src={`/${BRIDGE_URL}`}
          data={bridgeReadings()}
          title="Strain"
          unit="µε"
          colors={['lime']}
          shading={0}
          selected="Mid-span"
          style={style}
        />
        <TerrainWidget
          data={towns}
          origin={[180, 0]}
          title="Rain"
          colors={['blue']}
          shading={0}
          legend={false}
          style={style}
        />
        <FlowWidget
          data={flows}
          getValue={(row) => row.load}
          title="Load"
          unit="MW"
          colors={['red', 'cyan']}
          width={6}
          trackOpacity={1}
          length={0}
          style={style}
        />
        <HeatmapWidget
          data={[{ position: [0, 0], temp: 3 }]}
          title="Broken"
          onError={onError}
          style={style}
        />
      </SceneClock>
    </main>,
  )
  await waitFor(() => expect(pixelsOf('Strain', [0, 255, 0])).toBeGreaterThan(500))
  await waitFor(() => expect(pixelsOf('Strain', [255, 255, 255])).toBeGreaterThan(20))
  await waitFor(() => expect(pixelsOf('Rain', [0, 0, 255])).toBeGreaterThan(500))
  await waitFor(() =>
    expect(Math.min(pixelsOf('Load', [255, 0, 0]), pixelsOf('Load', [0, 255, 255]))).toBeGreaterThan(50),
  )
  screen.getByRole('img', { name: /from 10\sMW to 30\sMW/ })
  expect(screen.getAllByRole('img', { name: /Colour scale/ })).toHaveLength(2)
  expect(heat.current.valueAt(bridgeReadings()[1].position)).toBe(420)
  expect((await viewer.current.toBlob()).type).toBe('image/png')
  expect(onError.mock.calls[0][0].message).toContain('`getValue`')
  expect(takeConsole().filter((line) => !line.includes('`getValue`'))).toEqual([])
  expect((await axe.run(container)).violations).toEqual([])
  expect(takeConsole().filter((line) => !line.includes('`getValue`'))).toEqual([])
})

test('flows show as loading, then as empty', async () => {
  const { container, rerender } = render(<FlowWidget data={undefined} style={style} />)
  await screen.findByText('Loading')
  await waitFor(() => expect(container.querySelector('canvas')).not.toBeNull())
  expect(screen.queryByText('No data')).toBeNull()
  rerender(<FlowWidget data={[]} style={style} />)
  await screen.findByText('No data')
})

test('the faults of flows and of their values come as one list', async () => {
  const onDataIssue = vi.fn()
  const causes = () => onDataIssue.mock.lastCall?.[0].map(({ cause }) => cause).sort()
  const flows = (value) => [
    { from: [0, 0], to: [9, 0], value },
    { from: [0, 0], to: null, value: 1 },
  ]
  const { rerender } = render(<FlowWidget data={flows('n/a')} onDataIssue={onDataIssue} style={style} />)
  await waitFor(() => expect(causes()).toEqual(['bad-position', 'not-a-number']))
  rerender(<FlowWidget data={flows(2)} onDataIssue={onDataIssue} style={style} />)
  await waitFor(() => expect(causes()).toEqual(['bad-position']))
})
