import { type RootState, useThree } from '@react-three/fiber'
import { render, waitFor } from '@testing-library/react'
import { type ReactNode, createRef } from 'react'
import { Viewer, type ViewerHandle, type ViewerProps } from 'twinglow'
import { expect, onTestFinished } from 'vitest'
import { HeatObject } from '#core/heat/heat-object.ts'
import { useHeatObject } from '#react/heat/use-heat-object.ts'
import { Picture } from './picture.ts'

export async function frames(count = 2) {
  while (count--) await new Promise(requestAnimationFrame)
}

/** Waits until every viewer on the page has loaded and drawn. */
export async function settled() {
  await waitFor(() => expect(document.querySelector('[aria-busy=true]')).toBeNull(), { interval: 5 })
  await frames(3)
}

/** Fiber reports even caught errors to the window. This keeps those from failing the run. */
export function expectReportedErrors() {
  const swallow = (event: Event) => event.preventDefault()
  window.addEventListener('error', swallow)
  onTestFinished(() => window.removeEventListener('error', swallow))
}

export function Block({ color = 'red', size = [1, 1, 1], ...props }) {
  return (
    <mesh {...props}>
      <boxGeometry args={size} />
      <meshBasicMaterial color={color} toneMapped={false} />
    </mesh>
  )
}

class BareHeat extends HeatObject {}

/** A heat field over its children that paints nothing. */
export function Field({ children, ...props }) {
  return <primitive {...useHeatObject(() => new BareHeat(), props)}>{children}</primitive>
}

export async function pictureOfBlob(blob: Blob) {
  return new Picture(await createImageBitmap(blob))
}

/** Mounts a viewer of 160 × 100 CSS pixels and waits until it has drawn. */
export async function mountViewer(
  children: ReactNode,
  props: ViewerProps = {},
  { box = {}, wrapper = undefined, wait = true } = {},
) {
  const handle = createRef<ViewerHandle>()
  let get!: () => RootState
  function Probe() {
    get = useThree((state) => state.get)
    return null
  }
  const tree = (content: ReactNode) => (
    <div style={{ width: 160, height: 100, ...box }}>
      <Viewer ref={handle} toolbar={false} lights={false} {...props}>
        {content}
        <Probe />
      </Viewer>
    </div>
  )
  const view = render(tree(children), { wrapper })
  if (wait) await settled()
  const parent = view.container.firstElementChild as HTMLElement
  return {
    parent,
    handle: handle.current!,
    unmount: view.unmount,
    rerender: (content: ReactNode) => view.rerender(tree(content)),
    /** What the user sees now. Unlike a scene's `picture`, it draws nothing. */
    picture: () => new Picture(parent.querySelector('canvas')!),
    get state() {
      return get()
    },
    get surface() {
      return parent.querySelector('canvas')!.parentElement!
    },
  }
}
