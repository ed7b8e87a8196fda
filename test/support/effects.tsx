import { useMemo } from 'react'
import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three'
import type { Scene } from './scene.tsx'

/** A level, unlit square. */
export function Tile({ color = 'black', side = 2, children = null, ...props }) {
  return (
    <mesh rotation-x={-Math.PI / 2} {...props}>
      <planeGeometry args={[side, side]} />
      {children ?? <meshBasicMaterial color={color} toneMapped={false} />}
    </mesh>
  )
}

/** One instanced mesh of flat boxes, 4 wide and 8 deep, at these x. */
export function Slabs({ at, color = 'black' }) {
  const mesh = useMemo(() => {
    const slabs = new InstancedMesh(
      new BoxGeometry(4, 0.1, 8),
      new MeshBasicMaterial({ color, toneMapped: false }),
      at.length,
    )
    at.forEach((x, i) => slabs.setMatrixAt(i, new Matrix4().setPosition(x, 0, 0)))
    return slabs
  }, [])
  return <primitive object={mesh} />
}

/** The colour at a world point, premultiplied, which is how it shows on black. */
export function lightAt(scene: Scene, point: number[], picture = scene.picture()): number[] {
  const [r, g, b, a] = picture.at(...scene.project(point))
  return [(r * a) / 255, (g * a) / 255, (b * a) / 255, a]
}
