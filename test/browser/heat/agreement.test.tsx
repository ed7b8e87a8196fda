import { screen } from '@testing-library/react'
import { rgb } from 'd3-color'
import { interpolateViridis } from 'd3-scale-chromatic'
import { createRef } from 'react'
import { HeatmapModel, Legend, Overlay, useReading } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { Tile } from '../../support/effects.tsx'
import { colorDistance } from '../../support/picture.ts'
import { mountViewer, pictureOfBlob } from '../../support/viewer.tsx'

const channels = (css) => [rgb(css).r, rgb(css).g, rgb(css).b]
const Value = ({ source }) => <output>{String(useReading(source, 'a'))}</output>

test('sensor, probe, hook, tooltip, pixel and legend agree, and none shows a rejected reading', async () => {
  const data = ['a', 'b'].map((id, i) => ({ id, position: [i * 30, 0] }))
  const [store, model] = [new ReadingStore(), createRef()]
  store.set('b', 250)
  const viewer = await mountViewer(
    <HeatmapModel
      ref={model}
      data={data}
      readings={store}
      domain={[-100, 500]}
      validRange={[-100, 500]}
      colors="viridis"
      shading={0}
      radius={40}
      transition={0}
      onDataIssue={() => {}}
    >
      <Tile side={80} />
      <Legend placement="top-left" width={326} />
      <Overlay placement="bottom-left">
        <Value source={store} />
      </Overlay>
    </HeatmapModel>,
    { camera: { position: [0, 10, 0.001], target: [0, 0, 0] } },
    { box: { width: 360, height: 240 } },
  )
  const base64 = await page.screenshot({ element: await screen.findByRole('img'), save: false })
  const bar = await pictureOfBlob(await (await fetch(`data:image/png;base64,${base64}`)).blob())
  await userEvent.hover(viewer.surface)
  const tooltip = () => screen.queryByRole('tooltip')?.textContent

  // With its own sensor dead, the place takes its neighbour's value.
  for (const [reading, shown] of [
    [438, 438],
    [0, 0],
    [-18, -18],
    [999, 250],
  ]) {
    const isValid = reading === shown
    store.set('a', reading)
    await expect.poll(tooltip).toMatch(new RegExp(`a · ${isValid ? reading : 'No reading'}$|b · 250$`))
    await expect.poll(() => Math.round(Number.parseFloat(tooltip())) + 0).toBe(shown)
    expect(model.current.valueAt([0, 0])).toBeCloseTo(shown, 6)
    expect(document.querySelector('output').textContent).toBe(isValid ? String(reading) : 'null')
    const share = (shown + 100) / 600
    const color = channels(interpolateViridis(share))
    const swatch = screen.getByRole('tooltip').querySelector('span').style.backgroundColor
    for (const seen of [channels(swatch), bar.at(share * bar.width, 4)])
      expect(colorDistance(seen, color)).toBeLessThanOrEqual(3)
    if (isValid) expect(colorDistance(viewer.picture().at(180, 120), color)).toBeLessThanOrEqual(2)
  }
})
