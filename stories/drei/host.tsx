import { Canvas } from '@react-three/fiber'
import type { ReactElement, ReactNode } from 'react'
import { NeutralToneMapping } from 'three'
import { Viewer, type ViewerProps } from 'twinglow'
import type { Position } from '../support/sensor.ts'

export interface HostProps {
  /** What the scene stands in: the kit's viewer, or fiber's plain canvas. */
  host: 'Viewer' | 'Canvas'
}

export const HOST_CONTROL = { control: 'inline-radio', options: ['Viewer', 'Canvas'] } as const

interface Props extends HostProps, Pick<ViewerProps, 'theme' | 'lights' | 'camera'> {
  /** Where a plain canvas's camera stands. A viewer works that out. */
  position: Position
  children: ReactNode
}

const BACKDROPS = {
  dark: 'radial-gradient(ellipse at 50% 42%, #1a2438, #0b0f17 85%)',
  light: 'radial-gradient(ellipse at 50% 42%, #ffffff, #e4e9f1 85%)',
}

/** The same children in a viewer, or in a canvas that is given the camera, lights and backdrop that a viewer brings. */
export function Host({ host, position, children, ...viewer }: Props): ReactElement {
  if (host === 'Viewer') return <Viewer {...viewer}>{children}</Viewer>
  return (
    <Canvas
      frameloop="demand"
      camera={{ position, fov: 32 }}
      gl={{ toneMapping: NeutralToneMapping }}
      style={{ background: BACKDROPS[viewer.theme ?? 'dark'] }}
    >
      {viewer.lights !== false && (
        <>
          <hemisphereLight intensity={1.6} />
          <directionalLight position={[-1, 3, 2]} intensity={1.5} />
        </>
      )}
      {children}
    </Canvas>
  )
}
