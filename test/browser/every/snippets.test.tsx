import { render, waitFor } from '@testing-library/react'
import * as kit from 'twinglow'
import { expect, onTestFinished, test } from 'vitest'
import { Picture } from '../../support/picture.ts'

const snippets = import.meta.glob('../../../stories/snippets/*.tsx', { import: 'default', eager: true })
const stories = import.meta.glob('../../../stories/**/*.stories.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
})

test('every public component and hook has a page and a snippet', () => {
  const names = Object.keys(kit).filter((name) => /^([A-Z]|use)/.test(name))
  const pages = Object.values(stories).join()
  expect(names.filter((name) => !new RegExp(`title: '\\w+/${name}'`).test(pages))).toEqual([])
  expect(
    names.filter(
      (name) => !snippets[`../../../stories/snippets/${name.replace(/\B[A-Z]/g, '-$&').toLowerCase()}.tsx`],
    ),
  ).toEqual([])
})

test.each(Object.keys(snippets))('%s draws as it stands', async (path) => {
  // Their files are beside the page.
  const base = document.head.appendChild(Object.assign(document.createElement('base'), { href: '/' }))
  onTestFinished(() => base.remove())
  const App = snippets[path]
  const { container } = render(
    <div style={{ width: 96, height: 96 }}>
      <kit.SceneClock time={1.4}>
        <App />
      </kit.SceneClock>
    </div>,
  )
  await waitFor(() => {
    expect(container.querySelector('[role=alert]')).toBeNull()
    expect(
      new Picture(container.querySelector('canvas')).count(([, , , alpha]) => alpha > 20),
    ).toBeGreaterThan(20)
  })
})
