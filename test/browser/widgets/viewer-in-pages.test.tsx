import { OrbitControls } from '@react-three/drei'
import { render } from '@testing-library/react'
import { useThree } from '@react-three/fiber'
import { createPortal } from 'react-dom'
import { Viewer } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { devtools } from '../../support/browser.ts'
import { Block, frames, mountViewer } from '../../support/viewer.tsx'
import { drag, middleOf, onPage } from '../drei/hosts.tsx'

const FRONT = { camera: { position: [0, 0, 10], target: [0, 0, 0] }, reducedMotion: true }

test('the Escape that gives back the wheel closes no modal, and the next one does', async () => {
  const heard = { react: vi.fn(), document: vi.fn(), capturing: vi.fn() }
  const listening = new AbortController()
  onTestFinished(() => listening.abort())
  const { signal } = listening
  document.addEventListener('keydown', heard.document, { signal })
  // Some libraries listen on the way down, and pass over a key that has been handled.
  document.addEventListener('keydown', (event) => event.defaultPrevented || heard.capturing(), {
    signal,
    capture: true,
  })
  const wrapper = ({ children }) => (
    <dialog ref={(dialog) => void (dialog?.open || dialog?.showModal())} onKeyDown={heard.react}>
      {children}
    </dialog>
  )
  const viewer = await mountViewer(<Block />, {}, { wrapper })
  const dialog = document.querySelector('dialog')
  const outcome = () => [dialog.open, ...Object.values(heard).map(({ mock }) => mock.calls.length)]
  await userEvent.click(viewer.surface)
  await userEvent.keyboard('{Escape}')
  expect(viewer.state.controls.enableZoom).toBe(false)
  expect(outcome()).toEqual([true, 0, 0, 0])
  await userEvent.keyboard('{Escape}')
  expect(outcome()).toEqual([false, 1, 1, 1])
})

test.each([
  ['its own controls', { zoom: 0.6 }, null],
  ['its own controls', { scale: '1.5', transformOrigin: '0 0' }, null],
  ['drei’s', { zoom: 1.5 }, <OrbitControls makeDefault enableDamping={false} key="orbit" />],
])(
  'with %s under %o, a drag pans with the pointer and turns by the panel’s height',
  async (_, box, controls) => {
    const viewer = await mountViewer(
      <>
        <Block />
        {controls}
      </>,
      FRONT,
      { box },
    )
    const [x, y] = middleOf(viewer.surface)
    await drag([x, y], [30, 0], { button: 'right' })
    await frames()
    expect(onPage(viewer, [0, 0, 0])[0] - x).toBeCloseTo(30, 0)
    await drag([x, y], [-viewer.surface.getBoundingClientRect().height / 5, 0])
    await frames()
    expect(viewer.state.controls.getAzimuthalAngle()).toBeCloseTo((2 * Math.PI) / 5, 1)
    expect(viewer.state.controls.rotateSpeed).toBe(1)
  },
)

test('in a window of its own, a drag turns the camera and ends with the button', async () => {
  const session = devtools()
  const popup = window.open('', '', 'width=400,height=300')
  onTestFinished(() => popup.close())
  popup.document.title = 'Popup'
  let get
  function Probe() {
    get = useThree((state) => state.get)
    return <Block />
  }
  const viewer = (
    <Viewer {...FRONT} toolbar={false} style={{ width: 160, height: 100 }}>
      <Probe />
    </Viewer>
  )
  render(createPortal(viewer, popup.document.body))
  await expect.poll(() => get?.().camera.position.z).toBeCloseTo(10)
  const { targetInfos } = await session.send('Target.getTargets')
  const { targetId } = targetInfos.find(({ type, openerId }) => type === 'page' && openerId)
  const { sessionId } = await session.send('Target.attachToTarget', { targetId })
  let id = 0
  async function send(type, [x, y], rest = {}) {
    const message = JSON.stringify({
      id: ++id,
      method: 'Input.dispatchMouseEvent',
      params: { type, x, y, ...rest },
    })
    await session.send('Target.sendMessageToTarget', { sessionId, message })
    await frames(3)
  }
  // The drag ends outside the panel.
  await drag([150, 50], [40, 0], { send })
  await send('mouseMoved', [20, 50])
  await expect.poll(() => get().controls.getAzimuthalAngle(), { timeout: 5000 }).toBeCloseTo(-0.8 * Math.PI)
})
