import { screen } from '@testing-library/react'
import { useState } from 'react'
import { HeatmapModel, Legend, Overlay, PointEditor } from 'twinglow'
import { useViewerHost } from '#react/base/viewer-host.ts'
import { expect, test } from 'vitest'
import { Tile } from '../../support/effects.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'
import { ABOVE, Replay, START, Three, mouse, placeOf, rowsOf } from './page.tsx'

const box = { width: 640, height: 400 }

/** What Chrome's translation does to each text node, but with the same words. */
function translate(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  const nodes = []
  while (walker.nextNode()) nodes.push(walker.currentNode)
  for (const node of nodes) {
    const font = document.createElement('font')
    font.appendChild(document.createElement('font')).textContent = node.data
    node.replaceWith(font)
  }
}

/** Shows each scene in turn, and returns the panel's text after each. */
async function textsOf(scenes, between) {
  const viewer = await mountViewer(scenes[0], { ...ABOVE, toolbar: true }, { box })
  await mouse.move(placeOf(viewer, [-3, 0, 0]))
  await screen.findByRole('tooltip')
  const texts = []
  for (const scene of scenes.slice(1)) {
    between(viewer.parent)
    viewer.rerender(scene)
    await frames(5)
    const parts = viewer.parent.querySelectorAll('[role=tooltip], [role=group], [role=alert], [role=status]')
    texts.push([...parts].map((part) => part.textContent).join('|'))
  }
  viewer.unmount()
  return texts
}

test('a translated panel says what an untranslated one does, through every change', async () => {
  const regions = (props, legend = {}) => (
    <>
      <Three transition={0} {...props} />
      <Legend title="Load" {...legend} />
    </>
  )
  const heat = (value) => (
    <HeatmapModel data={rowsOf(value, 5, 9)} interpolation="nearest" transition={0}>
      <Tile side={12} />
    </HeatmapModel>
  )
  const states = (label) => ({ states: { 0: { color: 'red', label }, 50: 'blue', 100: 'lime' } })
  const runs = [
    [
      regions({}),
      regions({ values: [7, 50, 100], unit: 'kW' }),
      regions({ values: [null, 50, 100], domain: [0, 800] }),
      regions({ values: [9, 50, 100] }, { title: undefined }),
      regions(states('Off')),
      regions(states('Stopped'), { unknown: true }),
    ],
    [heat(1), heat(2), heat(3)],
  ]
  const said = []
  for (const scenes of runs) {
    const plain = await textsOf(scenes, () => {})
    expect(await textsOf(scenes, translate)).toEqual(plain)
    said.push(...plain)
  }
  expect(said[0]).toContain('Region a7')
  expect(said[4]).toContain('Region aStopped')
  expect(said[6]).toContain('a · 3')
})

test('the status, the timeline, the point editor and an overlay’s bare text go on after translation', async () => {
  const replay = {}
  let [host, setCount] = []
  function Parts() {
    const [count, set] = useState(1)
    ;[host, setCount] = [useViewerHost(), set]
    const points = Array.from({ length: count }, (_, x) => ({ position: [x, 0, 0] }))
    return (
      <>
        <Three />
        <PointEditor points={points} onChange={() => {}} />
        <Overlay placement="right">{count} open</Overlay>
        <Replay into={replay} />
      </>
    )
  }
  const viewer = await mountViewer(<Parts />, ABOVE, { box })
  const after = async (change, text) => {
    translate(viewer.parent)
    change()
    await expect.poll(() => viewer.parent.textContent, { timeout: 3000 }).toMatch(text)
  }
  await after(() => host.setLoading(replay, 0.2), /20%/)
  await after(() => host.setLoading(replay, 0.7), /70%/)
  await after(() => host.setLoading(replay, NaN), /Loading[^%]*$/)
  await after(() => host.setLoading(replay, null), /^(?!.*Loading)/)
  await after(() => replay.playback.seek(START + 42_000), /08:00:42/)
  await after(() => (replay.playback.speed = 7), /7×/)
  await after(() => setCount(2), /Copy 2.*2 open/)
})
