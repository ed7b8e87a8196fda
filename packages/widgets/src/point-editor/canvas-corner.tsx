import { useThree } from '@react-three/fiber'
import { type ReactNode, useEffect, useState } from 'react'
import { type Root, createRoot } from 'react-dom/client'

/** Shows DOM in the top left corner of a plain fiber canvas, which has no overlays. */
export function CanvasCorner({ children }: { children: ReactNode }): null {
  const canvas = useThree((state) => state.gl.domElement)
  const [root, setRoot] = useState<Root>()
  useEffect(() => {
    const corner = document.createElement('div')
    Object.assign(corner.style, {
      position: 'absolute',
      top: '10px',
      left: '10px',
      maxWidth: 'calc(100% - 20px)',
    })
    canvas.after(corner)
    const created = createRoot(corner)
    setRoot(created)
    return () => {
      corner.remove()
      // React cannot unmount one root while it commits another.
      queueMicrotask(() => created.unmount())
    }
  }, [canvas])
  useEffect(() => root?.render(children))
  return null
}
