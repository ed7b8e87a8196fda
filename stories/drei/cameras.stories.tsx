import {
  CameraControls,
  GizmoHelper,
  GizmoViewcube,
  MapControls,
  OrbitControls,
  OrthographicCamera,
} from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatmapModel, Legend } from 'twinglow'
import { GRANARY_URL, SILO_ZONES, granaryReadings } from '../support/granary.ts'
import { HOST_CONTROL, Host, type HostProps } from './host.tsx'

const PROBES = granaryReadings()
const CONTROLS = {
  CameraControls: <CameraControls makeDefault />,
  OrbitControls: <OrbitControls makeDefault />,
  MapControls: <MapControls makeDefault />,
}

interface Args extends HostProps {
  controls: keyof typeof CONTROLS
  orthographic: boolean
}

/** A viewer frames, flies and resets whichever camera and controls have `makeDefault`. In a canvas you place them yourself. */
export default {
  title: 'With drei/Cameras',
  render: ({ host, controls, orthographic }) => (
    <Host host={host} position={[55, 55, 95]}>
      <HeatmapModel src={GRANARY_URL} data={PROBES} zones={SILO_ZONES} unit="°C" position-y={-9} />
      {orthographic && (
        <OrthographicCamera makeDefault position={[60, 50, 100]} zoom={host === 'Canvas' ? 8.5 : 1} />
      )}
      {CONTROLS[controls]}
      <GizmoHelper alignment="top-left" margin={[70, 70]}>
        <GizmoViewcube color="#27344d" textColor="#e6ebf4" strokeColor="#5b6f96" hoverColor="#2f6fed" />
      </GizmoHelper>
      {host === 'Viewer' && <Legend title="Simulated grain temperature" />}
    </Host>
  ),
  args: { host: 'Viewer', controls: 'CameraControls', orthographic: false },
  argTypes: { host: HOST_CONTROL, controls: { control: 'inline-radio', options: Object.keys(CONTROLS) } },
} satisfies Meta<Args>

type Story = StoryObj<Args>

/** With no `zoom`, an orthographic camera's position gives only the side to look from. */
export const Orthographic: Story = { args: { controls: 'MapControls', orthographic: true } }

export const WithCameraControls: Story = {}

export const WithOrbitControls: Story = { args: { controls: 'OrbitControls' } }

export const OrthographicInCanvas: Story = { args: { ...Orthographic.args, host: 'Canvas' } }

export const CameraControlsInCanvas: Story = { args: { host: 'Canvas' } }
