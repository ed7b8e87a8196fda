// One picture of each component: the quick look that `npm run check` takes.
import { render as mount } from '@testing-library/react'
import { SceneClock } from 'twinglow'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { WIDGETS } from '../../support/cases/widgets.tsx'
import { SCENE_COMPONENTS } from '../../support/components.tsx'
import { Picture } from '../../support/picture.ts'
import { mountScene } from '../../support/scene.tsx'
import { VIEW, isDrawn, lit, loadedPicture } from '../../support/suite.tsx'
import { pictureOfBlob, settled } from '../../support/viewer.tsx'

const isNotBlack = (color) => isDrawn(color) && color[0] + color[1] + color[2] > 0

test.each(SCENE_COMPONENTS)('$name draws', async ({ render }) => {
  const scene = await mountScene(lit(render({})), VIEW)
  expect((await loadedPicture(scene)).count(isNotBlack)).toBeGreaterThan(30)
})

test.each(WIDGETS)('$name shows', async ({ name, render }) => {
  const { container } = mount(
    <SceneClock time={1.4}>
      <div style={{ width: 240, height: 160, background: 'black' }}>{render({})}</div>
    </SceneClock>,
  )
  await settled()
  expect(container.querySelector('[role=alert]')).toBeNull()
  if (/^Viewer|Widget$/.test(name))
    expect(new Picture(container.querySelector('canvas')).count(isNotBlack)).toBeGreaterThan(30)
  // Without the notes of its states, which a widget that draws nothing has too.
  for (const note of container.querySelectorAll('[role=status]')) note.style.display = 'none'
  const png = await page.screenshot({ element: container.firstElementChild, save: false })
  const picture = await pictureOfBlob(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]))
  // The backdrop is darker than this in every channel.
  expect(picture.count((color) => Math.max(...color.slice(0, 3)) > 80)).toBeGreaterThan(20)
})
