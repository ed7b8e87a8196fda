import {
  ContactShadows,
  Environment,
  Lightformer,
  OrbitControls,
  Outlines,
  TransformControls,
} from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { type ReactElement, useRef, useState } from 'react'
import type { Mesh } from 'three'
import { HeatmapModel, Legend } from 'twinglow'
import type { Position } from '../support/sensor.ts'
import { HOST_CONTROL, Host, type HostProps } from './host.tsx'

const TANKS = [-2.6, 0, 2.6]
const LEGS = [0.5, 1.5, 2.5, 3.5].map((quarter) => (quarter * Math.PI) / 2)
const FIXED_PROBES = TANKS.flatMap((x, i) => [
  { id: `Tank ${i + 1} top`, position: [x, 3.4, 0] as Position, value: 38 + 5 * i },
  { id: `Tank ${i + 1} foot`, position: [x, 0.8, 0] as Position, value: 21 + 2 * i },
])
const PROBE_START: Position = [0.4, 2.1, 1.15]

const STUDIO = (
  <Environment resolution={64}>
    <color attach="background" args={['#8b96a8']} />
    <Lightformer position={[0, 6, 0]} scale={9} intensity={2.5} />
    <Lightformer position={[-6, 2, 4]} scale={[2, 8, 1]} intensity={4} />
    <Lightformer position={[7, 2, 2]} scale={[1.5, 8, 1]} intensity={2} />
  </Environment>
)

function Steelwork(): ReactElement {
  const steel = <meshStandardMaterial color="#c9d1dc" metalness={1} roughness={0.25} />
  return (
    <>
      {TANKS.map((x) => (
        <group key={x} position-x={x}>
          {LEGS.map((angle) => (
            <mesh key={angle} position={[0.85 * Math.cos(angle), 0.7, 0.85 * Math.sin(angle)]}>
              <cylinderGeometry args={[0.07, 0.07, 1.4]} />
              {steel}
            </mesh>
          ))}
          <mesh position-y={4}>
            <cylinderGeometry args={[0.1, 0.1, 0.5]} />
            {steel}
          </mesh>
        </group>
      ))}
      <mesh position-y={4.25} rotation-z={Math.PI / 2}>
        <capsuleGeometry args={[0.13, 5.6, 8, 24]} />
        {steel}
      </mesh>
    </>
  )
}

function Tanks({ host }: HostProps): ReactElement {
  const [selected, select] = useState(2)
  const [position, setPosition] = useState(PROBE_START)
  const probe = useRef<Mesh>(null!)
  return (
    <Host
      host={host}
      theme="light"
      lights={false}
      position={[4.5, 4.5, 10]}
      camera={{ direction: [6, 3.5, 13] }}
    >
      <HeatmapModel data={[...FIXED_PROBES, { id: 'Hand probe', position, value: 70 }]} unit="°C">
        {TANKS.map((x, i) => (
          <mesh key={x} position={[x, 2.15, 0]} onClick={() => select(i)}>
            <capsuleGeometry args={[0.95, 1.5, 16, 48]} />
            <meshStandardMaterial roughness={0.3} />
            {i === selected && <Outlines thickness={4} color="#14213a" />}
          </mesh>
        ))}
      </HeatmapModel>
      <Steelwork />
      <mesh ref={probe} position={PROBE_START}>
        <sphereGeometry args={[0.12]} />
        <meshStandardMaterial />
      </mesh>
      <TransformControls
        object={probe}
        size={1.1}
        onObjectChange={() => setPosition(probe.current.position.toArray())}
      />
      <ContactShadows scale={14} far={3} blur={2.2} opacity={0.6} resolution={256} />
      {STUDIO}
      {host === 'Viewer' ? (
        <Legend title="Simulated wall temperature" />
      ) : (
        <OrbitControls makeDefault target-y={1.9} />
      )}
    </Host>
  )
}

/** `<Environment>` lights the tanks, `<ContactShadows>` grounds them and `<Outlines>` marks the one you click. Drag the probe with `<TransformControls>`, and the heat follows. */
export default {
  title: 'With drei/Staging',
  render: (props) => <Tanks {...props} />,
  argTypes: { host: HOST_CONTROL },
} satisfies Meta<HostProps>

export const InViewer: StoryObj<HostProps> = { args: { host: 'Viewer' } }

export const InCanvas: StoryObj<HostProps> = { args: { host: 'Canvas' } }
