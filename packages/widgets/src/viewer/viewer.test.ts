import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { Legend, Viewer } from 'twinglow'
import { expect, test } from 'vitest'

test('renders in Node as a panel that is loading', () => {
  const html = renderToString(createElement(Viewer, { locale: 'zh' }, createElement(Legend)))
  expect(html).toContain('aria-busy="true"')
  expect(html).toContain('加载中')
  expect(renderToString(createElement(Legend, { field: { current: null } }))).toBe('')
})
