import { render } from '@testing-library/react'
import { geoMercator } from 'd3-geo'
import { Fragment } from 'react'
import * as kit from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DATA_HALL_URL } from '../../../stories/support/data-hall.ts'
import { watchCalls } from '../../support/allocations.ts'
import { plots, rows } from '../../support/component-inputs.tsx'
import { COMPONENTS } from '../../support/components.tsx'
import { frames, settled } from '../../support/viewer.tsx'

/** The same content in new arrays, objects and functions, as a prop that is written inline has it. */
function inline(value) {
  if (typeof value === 'function') return (...given) => inline(value(...given))
  if (Array.isArray(value)) return value.map(inline)
  if (value?.constructor !== Object) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inline(item)]))
}

const UPLOADS = [
  'linkProgram',
  'texStorage2D',
  'texSubImage2D',
  'texSubImage3D',
  'bufferData',
  'bufferSubData',
]
/** Reading the props to compare them takes these, and no other class. */
const READERS = / (PositionColumn|RowReader|RowSet|IssueList)$/

function Page({ changed = {} }) {
  const viewer = {
    camera: { direction: [1, 2, 1], fov: 30 },
    // They move the camera by a rounding error in each frame, after which labels are laid out again.
    controls: false,
    messages: { loading: 'Wait' },
    style: { opacity: 1 },
  }
  const playback = kit.usePlayback(inline(rows), { getTime: ({ id }) => id })
  return (
    <div style={{ width: 48, height: 48 }}>
      <kit.SceneClock time={1}>
        <kit.Viewer theme="light" {...viewer}>
          {COMPONENTS.map(({ name, render: show, changes }) => (
            <Fragment key={name}>{show(inline({ ...changes, visible: true, onDataIssue() {} }))}</Fragment>
          ))}
          <kit.HeatmapModel
            src={`/${DATA_HALL_URL}`}
            data={inline(rows)}
            readings={playback}
            exclude={['Walls']}
            colors={['blue', 'red']}
            {...changed}
          />
          <kit.Geo origin={[0, 0]} projection={geoMercator()} scale={1e-5}>
            <kit.Regions data={{ type: 'FeatureCollection', features: inline(plots) }} />
            <kit.Fence path={inline(plots[0].geometry)} />
          </kit.Geo>
          <kit.Legend />
        </kit.Viewer>
      </kit.SceneClock>
    </div>
  )
}

test('a parent that renders again with every prop inline builds and uploads nothing', async () => {
  const page = render(<Page />)
  await settled()
  const calls = await watchCalls()
  const spies = UPLOADS.map((method) => vi.spyOn(WebGL2RenderingContext.prototype, method))
  onTestFinished(() => vi.restoreAllMocks())
  const workAfter = async (changed?) => {
    await calls()
    for (let turn = 0; turn < 2; turn++) {
      page.rerender(<Page changed={changed} />)
      await frames(2)
    }
    const called = await calls()
    expect(called).toContain('core/src/heat/heat-field.ts setOptions')
    return {
      built: called.filter((name) => /^core.* [A-Z]\w+$/.test(name) && !READERS.test(name)),
      uploads: UPLOADS.filter((_, i) => spies[i].mock.calls.length > 0),
    }
  }
  expect(await workAfter()).toEqual({ built: [], uploads: [] })
  const { built, uploads } = await workAfter({
    data: rows.map((row) => ({ ...row, position: [row.id, 1, row.value] })),
  })
  expect([built.length > 0, uploads.length > 0]).toEqual([true, true])
})
