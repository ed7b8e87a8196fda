import font from '@fontsource/inter/files/inter-latin-700-normal.woff?url'
import { GizmoHelper, GizmoViewport, Html, OrbitControls, Text } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { type CSSProperties, type ReactElement, type ReactNode, Suspense, useState } from 'react'
import { Box3 } from 'three'
import { Bloom, Glow, HeatmapModel, Legend } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import sites from '../support/sites.json'
import { HOST_CONTROL, Host, type HostProps } from './host.tsx'

const SENSORS = hallReadings()
const HOTTEST = SENSORS.reduce((a, b) => (b.value > a.value ? b : a))

const CARD: CSSProperties = {
  width: 176,
  padding: '10px 12px',
  display: 'grid',
  gap: 7,
  border: '1px solid #33415c',
  borderRadius: 10,
  background: '#0f1624ee',
  color: '#e6ebf4',
  colorScheme: 'dark',
  font: '13px system-ui, sans-serif',
}
const FIELD: CSSProperties = { minWidth: 0, padding: '5px 8px', border: 0, borderRadius: 6, font: 'inherit' }

function AlarmCard({
  hasHeat,
  showHeat,
}: {
  hasHeat: boolean
  showHeat: (on: boolean) => void
}): ReactElement {
  const [isAcknowledged, setAcknowledged] = useState(false)
  return (
    <div style={{ translate: '-50% -100%', pointerEvents: 'none' }}>
      <div style={{ ...CARD, pointerEvents: 'auto' }}>
        <div style={{ display: 'flex', justifyContent: 'space-between', alignItems: 'baseline' }}>
          Hottest inlet
          <b style={{ fontSize: 18, color: isAcknowledged ? 'inherit' : '#ff8f6b' }}>{HOTTEST.value} °C</b>
        </div>
        <label>
          <input type="checkbox" checked={hasHeat} onChange={() => showHeat(!hasHeat)} /> Show heat
        </label>
        <input aria-label="Note" placeholder="Add a note" style={{ ...FIELD, background: '#1d2940' }} />
        <button
          type="button"
          disabled={isAcknowledged}
          onClick={() => setAcknowledged(true)}
          style={{ ...FIELD, background: isAcknowledged ? '#1d2940' : '#2f6fed', color: 'white' }}
        >
          {isAcknowledged ? 'Acknowledged' : 'Acknowledge'}
        </button>
      </div>
      <div style={{ width: 2, height: 70, margin: 'auto', background: '#e6ebf4' }} />
    </div>
  )
}

/** `<Html>` loses its content if it mounts before a plain canvas has connected its events. */
function WhenConnected({ children }: { children: ReactNode }): ReactNode {
  return useThree(({ events }) => events.connected) ? children : null
}

function Hall({ host }: HostProps): ReactElement {
  const [hasHeat, showHeat] = useState(true)
  const [hasText, setHasText] = useState(false)
  return (
    <div aria-busy={!hasText} style={{ height: '100%' }}>
      <Host host={host} position={[17, 21, 31]}>
        <HeatmapModel src={DATA_HALL_URL} data={SENSORS} unit="°C" opacity={hasHeat ? 1 : 0}>
          <WhenConnected>
            <Html position={HOTTEST.position} style={{ pointerEvents: 'none' }}>
              <AlarmCard hasHeat={hasHeat} showHeat={showHeat} />
            </Html>
          </WhenConnected>
        </HeatmapModel>
        <Suspense>
          {/* An empty box keeps the text out of the framing. */}
          <Glow ref={(glow) => void (glow && Object.assign(glow, { boundingBox: new Box3() }))}>
            <Text
              font={font}
              onSync={() => setHasText(true)}
              fontSize={1.3}
              letterSpacing={0.12}
              color="#4cc9ff"
              position={[0, 0, sites.hall.depth / 2 + 1.6]}
              rotation-x={-Math.PI / 2}
            >
              DATA HALL 2
            </Text>
          </Glow>
        </Suspense>
        {host === 'Viewer' ? <Legend title="Simulated air temperature" /> : <OrbitControls makeDefault />}
        <GizmoHelper alignment="top-left" margin={[64, 64]}>
          <GizmoViewport />
        </GizmoHelper>
        <Bloom />
      </Host>
    </div>
  )
}

/** drei's `<Html>` holds a card with working controls, its `<Text>` glows, and its `<GizmoHelper>` lies over the bloom. */
export default {
  title: 'With drei/Html and Text',
  render: (props) => <Hall {...props} />,
  argTypes: { host: HOST_CONTROL },
} satisfies Meta<HostProps>

export const InViewer: StoryObj<HostProps> = { args: { host: 'Viewer' } }

export const InCanvas: StoryObj<HostProps> = { args: { host: 'Canvas' } }
