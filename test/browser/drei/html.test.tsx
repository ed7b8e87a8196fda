import { CameraControls, Html, OrbitControls } from '@react-three/drei'
import { screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { Block, frames, mountViewer } from '../../support/viewer.tsx'
import { BOX, HOSTS, drag, middleOf, mouse, onPage } from './hosts.tsx'

async function mountCard(host, controls = null) {
  const heard = { button: vi.fn(), wall: vi.fn(), out: vi.fn() }
  // drei's card loses its content if it mounts before a plain canvas has connected its events.
  const view = await HOSTS[host](null)
  await view.rerender(
    <>
      <Block size={[20, 20, 0.1]} onClick={heard.wall} onPointerOut={heard.out} />
      <Html center style={{ width: 110, font: '12px sans-serif' }}>
        <div>Pump 3</div>
        <button onClick={heard.button}>Stop</button>
        <input type="checkbox" />
        <input style={{ width: 80 }} />
        <ul style={{ height: 30, margin: 0, overflow: 'auto' }}>
          <li style={{ height: 300 }}>Log</li>
        </ul>
      </Html>
      {controls}
    </>,
  )
  await screen.findByText('Stop')
  await frames()
  return { view, heard }
}

async function useCard(heard) {
  await userEvent.click(screen.getByText('Stop'))
  expect(heard.button).toHaveBeenCalledOnce()
  await userEvent.click(screen.getByRole('checkbox'))
  expect(screen.getByRole('checkbox').checked).toBe(true)
  await userEvent.click(screen.getByRole('textbox'))
  await userEvent.keyboard('a-b{Home}+')
  expect(screen.getByRole('textbox').value).toBe('+a-b')
}

test('the controls of a card work in a plain canvas', async () => {
  await useCard((await mountCard('Canvas', <OrbitControls makeDefault />)).heard)
})

describe.each([
  ['its own controls', null],
  ['OrbitControls', <OrbitControls makeDefault key="orbit" />],
  ['CameraControls', <CameraControls makeDefault key="camera" />],
])('in a viewer with %s', (_, controls) => {
  test('a card takes clicks, keys and the wheel, and the scene takes none of them', async () => {
    const { view, heard } = await mountCard('Viewer', controls)
    const start = view.state.camera.position.clone()
    await useCard(heard)
    await drag(middleOf(screen.getByText('Pump 3')), [90, 0])
    expect(document.activeElement).not.toBe(view.surface)
    expect(heard.wall).not.toHaveBeenCalled()

    await drag(onPage(view, [4, 0, 0]), [0, 0])
    expect(heard.wall).toHaveBeenCalledOnce()
    expect(document.activeElement).toBe(view.surface)
    const list = screen.getByRole('list')
    await mouse('mouseWheel', middleOf(list), { deltaX: 0, deltaY: 40 })
    await expect.poll(() => list.scrollTop).toBeGreaterThan(0)
    await frames()
    expect(view.state.camera.position.distanceTo(start)).toBeLessThan(1e-9)
  })
})

test('the page still hears a press on a card, and the scene’s hover ends there', async () => {
  const { view, heard } = await mountCard('Viewer')
  const onPress = vi.fn()
  document.addEventListener('pointerdown', onPress)
  onTestFinished(() => document.removeEventListener('pointerdown', onPress))
  await mouse('mouseMoved', onPage(view, [4, 0, 0]))
  heard.out.mockClear()
  await drag(middleOf(screen.getByText('Stop')), [0, 0])
  expect(onPress).toHaveBeenCalledOnce()
  expect(heard.out).toHaveBeenCalled()
})

test('a card that mounts with a viewer in StrictMode takes a click, and leaves with no trace', async () => {
  const onClick = vi.fn()
  const viewer = await mountViewer(
    <>
      <Block />
      <Html>
        <button onClick={onClick}>Stop</button>
      </Html>
    </>,
    {},
    { ...BOX, wrapper: StrictMode },
  )
  await userEvent.click(await screen.findByText('Stop', {}, { timeout: 5000 }))
  expect(onClick).toHaveBeenCalledOnce()
  viewer.rerender(<Block />)
  await expect.poll(() => viewer.surface.children.length).toBe(1)
})
