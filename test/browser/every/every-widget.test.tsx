import { act, render as mount, screen } from '@testing-library/react'
import { StrictMode, Suspense } from 'react'
import { SceneClock } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { badPropsOf } from '../../support/bad-props.ts'
import { propsOf } from '../../support/cases/case.tsx'
import { WIDGETS } from '../../support/cases/widgets.tsx'
import { liveContexts, takeConsole } from '../../support/guards.ts'
import { Picture } from '../../support/picture.ts'
import { Catch, Waiting, isDrawn, watchListeners } from '../../support/suite.tsx'
import { expectReportedErrors, frames, mountViewer, settled } from '../../support/viewer.tsx'

const page = (content) => (
  <SceneClock time={1.4}>
    <div style={{ width: 96, height: 64 }}>{content}</div>
  </SceneClock>
)

/** A widget's elements, without generated ids and the summary, which follows a second later, and its pixels. */
function lookOf({ container }) {
  const canvas = container.querySelector('canvas')
  const elements = [...container.querySelectorAll(':not([id] > span)')].map(
    ({ tagName, attributes, style, firstChild }) =>
      [
        tagName,
        firstChild?.nodeValue,
        [...attributes]
          .filter(({ name }) => !/^(id|aria-describedby|style)$/.test(name))
          .map(({ name, value }) => `${name}=${value}`)
          .sort(),
        style.cssText.split(/;\s*/).sort(),
      ].join(' '),
  )
  return { elements, picture: canvas && new Picture(canvas) }
}

function differences(a, b) {
  const isResized = a.picture?.width !== b.picture?.width
  const pixels = isResized ? Infinity : (a.picture?.differences(b.picture, 1) ?? 0)
  const unlike = (one, other) => one.elements.filter((element) => !other.elements.includes(element))
  return [...unlike(a, b), ...unlike(b, a), ...(pixels > 0 ? [`${pixels} pixels`] : [])]
}

/** Once it has stopped changing. */
async function steadyLook(view) {
  for (let last; ;) {
    await settled()
    const look = lookOf(view)
    if (last && differences(look, last).length === 0) return look
    last = look
  }
}

async function freshLook(content) {
  const view = mount(page(content))
  const look = await steadyLook(view)
  view.unmount()
  return look
}

const comesTo = (view, look, message?) =>
  expect.poll(() => differences(lookOf(view), look), { message, interval: 10, timeout: 10_000 }).toEqual([])

describe.each(WIDGETS)('$name', (widget) => {
  const { render, sources } = widget

  test('each prop gives what a fresh mount gives, when set and when removed', async () => {
    const view = mount(page(render({})))
    for (const { name, value, props, isSeen } of propsOf(widget)) {
      view.rerender(page(render(props)))
      const without = await steadyLook(view)
      view.rerender(page(render({ ...props, [name]: value })))
      if (isSeen) {
        await expect
          .poll(() => differences(lookOf(view), without), { message: name, interval: 10 })
          .not.toEqual([])
        const fresh = await freshLook(render({ ...props, [name]: value }))
        expect(differences(fresh, without), name).not.toEqual([])
        await comesTo(view, fresh, `with ${name}`)
      } else await settled()
      view.rerender(page(render(props)))
      await comesTo(view, without, `without ${name}`)
    }
  })

  test('is the same under StrictMode, after Suspense and after a lost context', async () => {
    const fresh = await freshLook(render({}))
    const content = (promise?) =>
      page(
        <Suspense>
          {render({})}
          {promise && <Waiting on={promise} />}
        </Suspense>,
      )
    const view = mount(content(), { wrapper: StrictMode })
    await comesTo(view, fresh, 'StrictMode')
    const { promise, resolve } = Promise.withResolvers()
    await act(async () => view.rerender(content(promise)))
    await frames()
    await act(async () => resolve())
    await comesTo(view, fresh, 'Suspense')
    if (!fresh.picture?.count(isDrawn)) return

    const extension = liveContexts()[0].getExtension('WEBGL_lose_context')
    extension.loseContext()
    await screen.findByText('Restoring the picture')
    view.container.querySelector('canvas').getContext('2d').reset()
    extension.restoreContext()
    await comesTo(view, fresh, 'a lost context')
  })

  test('100 mounts, most of them ended while loading, leave no GPU resource, listener or worker', async () => {
    const { info } = (await mountViewer(null)).state.gl
    // One copy stays, so that its shaders and its model are not made 100 times.
    const both = (key?) =>
      page(
        <>
          {render({})}
          {key !== undefined && <div key={key}>{render({})}</div>}
        </>,
      )
    const view = mount(both())
    await steadyLook(view)
    const held = () => ({ ...info.memory, programs: info.programs.length, contexts: liveContexts().length })
    const before = held()
    const listeners = watchListeners()
    for (let key = 0; key < 100; key++) {
      view.rerender(both(key))
      if (key % 25 === 0) await settled()
      else if (key % 5 === 0) await frames(1)
    }
    view.rerender(both())
    await expect.poll(held, { timeout: 10_000 }).toEqual(before)
    await expect.poll(listeners, { timeout: 10_000 }).toEqual([0, 0])
  })

  if (sources)
    test('of three quick `src` only the last shows', async () => {
      const onError = vi.fn()
      const view = mount(page(render({ onError })))
      for (const src of sources) {
        await frames(1)
        view.rerender(page(render({ src, onError })))
      }
      await comesTo(view, await freshLook(render({ src: sources[1] })))
      expect(onError).not.toHaveBeenCalled()
    })

  test('a bad prop shows something, or an error that names it', async () => {
    expectReportedErrors()
    // A good copy stays, so that its shaders are compiled once.
    await steadyLook(mount(page(render({}))))
    const view = mount(null)
    const faults = []
    for (const [key, { props, judge }] of (await badPropsOf(widget, 2)).entries()) {
      view.rerender(
        page(
          <Catch key={key} onError={(error) => faults.push(...judge(error))}>
            {render(props)}
          </Catch>,
        ),
      )
      if (view.container.querySelector('canvas')) await settled()
      const alert = screen.queryByRole('alert')
      if (alert)
        faults.push(...judge({ message: alert.textContent.replace('This view could not be shown', '') }))
    }
    expect(takeConsole().filter((line) => /THREE\.|WebGL/.test(line))).toEqual([])
    expect([...new Set(faults)]).toEqual([])
  })
})
