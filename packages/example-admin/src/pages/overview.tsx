import { Button, Card, Modal } from 'antd'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { FlowWidget, TerrainWidget } from 'twinglow'
import type { Site } from '../api.ts'
import { usePlant } from '../plant.tsx'
import { SiteWidget } from '../site-widget.tsx'
import { AlarmList } from './alarm-list.tsx'

/** Simulated lorries a day from twelve farms to the granary. */
const DELIVERIES = Array.from({ length: 12 }, (_, i) => ({
  id: `Farm ${i + 1}`,
  from: [Math.cos(i * 2.4) * (20 + i * 3), Math.sin(i * 2.4) * (14 + i * 2)],
  to: [0, 0],
  value: 4 + ((i * 7) % 12) * 3,
}))

function Panel({
  title,
  extra,
  children,
}: {
  title: ReactNode
  extra?: ReactNode
  children: ReactNode
}): ReactElement {
  return (
    <Card
      size="small"
      title={title}
      extra={extra}
      styles={{ body: { padding: 0, height: 'max(240px, 50vh - 90px)', overflow: 'auto' } }}
      style={{ overflow: 'hidden' }}
    >
      {children}
    </Card>
  )
}

export function Overview(): ReactElement {
  const { sites = [], store } = usePlant()
  const [enlarged, enlarge] = useState<Site>()
  const hall = sites.find(({ id }) => id === 'hall')
  const exhausts = hall?.sensors.filter(({ id }) => id.endsWith('outlet high'))
  const legend = { width: 170, unknown: false }
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(max(340px, 30%), 1fr))',
        gap: 16,
      }}
    >
      {sites.map((site) => (
        <Panel
          key={site.id}
          title={<Link to={`/sites/${site.id}`}>{site.name}</Link>}
          extra={
            <Button
              type="link"
              size="small"
              aria-label={`Enlarge ${site.name}`}
              onClick={() => enlarge(site)}
            >
              Enlarge
            </Button>
          }
        >
          <SiteWidget site={site} markers={false} legend={legend} />
        </Panel>
      ))}
      <Panel title="Rack exhaust">
        <TerrainWidget
          label="Rack exhaust"
          data={exhausts}
          readings={store}
          unit="°C"
          variant="columns"
          resolution={28}
          legend={legend}
        />
      </Panel>
      <Panel title="Grain deliveries">
        <FlowWidget
          label="Grain deliveries"
          data={DELIVERIES}
          width={4}
          trackOpacity={0.5}
          getLabel={({ id }) => id}
          unit="lorries a day"
          legend={legend}
        />
      </Panel>
      <Panel title={<Link to="/alarms">Alarms</Link>}>
        <AlarmList isBrief />
      </Panel>
      <Modal
        title={enlarged?.name}
        open={Boolean(enlarged)}
        onCancel={() => enlarge(undefined)}
        footer={null}
        width="72vw"
        destroyOnHidden
      >
        {enlarged && <SiteWidget site={enlarged} />}
      </Modal>
    </div>
  )
}
