import type { Meta, StoryObj } from '@storybook/react-vite'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { CanvasTexture, type Group, SRGBColorSpace } from 'three'
import { FlyLine, PathFollower, Viewer, usePathFollower } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

export default { title: 'Lines/PathFollower', component: PathFollower } satisfies Meta<typeof PathFollower>

type Story = StoryObj<typeof PathFollower>

// prettier-ignore
const LOOP = [[-6, 3], [-6, -3], [-1, -3], [-1, 0], [3, 0], [3, -3], [6, -3], [6, 3]]

function drawPin(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 })
  const context = canvas.getContext('2d')!
  context.fillStyle = '#ff8a1f'
  context.fill(new Path2D('M64 126L29 72a43 43 0 1 1 70 0zM64 29a17 17 0 1 0 0.1 0z'), 'evenodd')
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}

function Cart(): ReactElement {
  return (
    <>
      <mesh position={[0, 0.2, -0.12]}>
        <boxGeometry args={[0.36, 0.34, 0.56]} />
        <meshStandardMaterial color="#eef2f7" />
      </mesh>
      <mesh position={[0, 0.15, 0.3]}>
        <boxGeometry args={[0.34, 0.24, 0.24]} />
        <meshStandardMaterial color="#ff8a1f" />
      </mesh>
    </>
  )
}

/** A sprite on a closed route. A `<FlyLine>` with no runs draws the track. */
export const IconOnARoute: Story = {
  args: { path: LOOP, cornerRadius: 1, closed: true, duration: 7, trail: { color: '#ff8a1f', width: 6 } },
  render: function Icon(props) {
    const [map] = useState(drawPin)
    return (
      <Viewer>
        <FlyLine path={props.path} cornerRadius={props.cornerRadius} closed={props.closed} repeat={0} />
        <PathFollower {...props}>
          <sprite scale={1.1} center={[0.5, 0]}>
            <spriteMaterial map={map} toneMapped={false} />
          </sprite>
        </PathFollower>
      </Viewer>
    )
  },
}

// prettier-ignore
const RING_ROAD = [[-4.6, 0.02, 2.75], [4.7, 0.02, 2.75], [4.7, 0.02, -2.6], [-4.6, 0.02, -2.6]]

/** `orient` turns the children's +z along the route. */
export const Vehicle: Story = {
  args: { path: RING_ROAD, cornerRadius: 0.8, closed: true, speed: 2.5, orient: true, trail: true },
  render: (props) => (
    <Viewer>
      <Plant />
      <PathFollower {...props}>
        <Cart />
      </PathFollower>
    </Viewer>
  ),
}

const LEGS = [LOOP.slice(0, 4), LOOP.slice(3, 7), [...LOOP.slice(6), LOOP[0]]]

function Courier(): ReactElement {
  const cart = useRef<Group>(null)
  const { follow, cancel } = usePathFollower(cart)
  useEffect(() => {
    const options = { cornerRadius: 1, speed: 4, delay: 0.5, orient: true, trail: { length: 0.4 } }
    void (async () => {
      for (let leg = 0; await follow(LEGS[leg % LEGS.length], options);) leg++
    })()
    return cancel
  }, [follow, cancel])
  return (
    <group ref={cart} scale={1.6}>
      <Cart />
    </group>
  )
}

/** `usePathFollower` chains routes with `await`. The cart waits half a second at each stop. */
export const ChainedRoutes: Story = {
  render: () => (
    <Viewer>
      <FlyLine data={LEGS} getPath={(leg) => leg} cornerRadius={1} repeat={0} />
      {LEGS.map(([[x, z]]) => (
        <mesh key={x} position={[x, -0.06, z]}>
          <cylinderGeometry args={[0.75, 0.75, 0.08, 40]} />
          <meshStandardMaterial color="#566173" />
        </mesh>
      ))}
      <Courier />
    </Viewer>
  ),
}
