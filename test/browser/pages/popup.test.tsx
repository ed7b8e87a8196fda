import { render } from '@testing-library/react'
import { createPortal } from 'react-dom'
import { Viewer } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Picture } from '../../support/picture.ts'
import { Block, frames } from '../../support/viewer.tsx'
import { Replay, START } from './page.tsx'

const SOON = { timeout: 5000 }

test.each(['before', 'after'])(
  'a viewer that enters a window %s mounting follows that window',
  async (when) => {
    const popup = window.open('', '', 'width=400,height=300')
    onTestFinished(() => popup.close())
    const box = document.createElement('div')
    box.style.cssText = 'width:160px;height:100px'
    const replay = {}
    const app = (color) =>
      createPortal(
        <Viewer lights={false}>
          <Block color={color} />
          <Replay into={replay} />
        </Viewer>,
        box,
      )
    if (when === 'before') popup.document.body.append(box)
    const view = render(app('red'))
    await frames(5)
    if (when === 'after') popup.document.body.append(box)
    const canvas = box.querySelector('canvas')
    const middle = () => new Picture(canvas).at(canvas.width / 2, canvas.height / 2)
    await expect.poll(middle, SOON).toEqual([255, 0, 0, 255])

    // As a hidden opener does. Playwright keeps its pages visible.
    const request = requestAnimationFrame.bind(window)
    const held = []
    const hiding = vi.spyOn(window, 'requestAnimationFrame').mockImplementation((run) => -held.push(run))
    onTestFinished(() => {
      hiding.mockRestore()
      held.forEach((run) => request(run))
    })

    box.style.width = '240px'
    await expect.poll(() => canvas.width, SOON).toBe(240)
    popup.devicePixelRatio = 2
    await expect.poll(() => canvas.width, SOON).toBe(480)
    replay.playback.play()
    await expect.poll(() => replay.playback.time, SOON).toBeGreaterThan(START + 100)
    replay.playback.pause()

    const popupFrames = async () => {
      for (let count = 0; count < 6; count++) await new Promise(popup.requestAnimationFrame.bind(popup))
    }
    box.style.marginTop = '5000px'
    await popupFrames()
    view.rerender(app('lime'))
    await popupFrames()
    expect(middle(), 'out of sight').toEqual([255, 0, 0, 255])
    box.style.marginTop = '0'
    await expect.poll(middle, SOON).toEqual([0, 255, 0, 255])
    view.unmount()
  },
)
