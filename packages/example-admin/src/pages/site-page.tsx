import { Card, Empty, Flex, Segmented, Table, Tag } from 'antd'
import { type ComponentRef, type ReactElement, useEffect, useRef, useState } from 'react'
import { useParams, useSearchParams } from 'react-router'
import { type ViewerHandle, usePlayback, useReading } from 'twinglow'
import { type PastReading, type Site, useJson } from '../api.ts'
import { usePlant } from '../plant.tsx'
import { SiteWidget } from '../site-widget.tsx'

/** Of the model and the table, which fill the window under the two headers. */
const HEIGHT = Math.max(420, innerHeight - 120)

function Reading({
  source,
  id,
  site,
}: {
  source: Parameters<typeof useReading>[0]
  id: string
  site: Site
}): ReactElement {
  const value = useReading(source, id)
  if (value === null) return <Tag>No reading</Tag>
  return <Tag color={value > site.alarmAbove ? 'red' : 'blue'}>{`${value.toFixed(1)} ${site.unit}`}</Tag>
}

function SiteDetail({ site }: { site: Site }): ReactElement {
  const { store } = usePlant()
  const [query, setQuery] = useSearchParams()
  const selected = query.get('sensor')
  const select = (sensor: string): void => setQuery({ sensor }, { replace: true })
  const [mode, setMode] = useState('Live')
  const playback = usePlayback(
    useJson<PastReading[]>(mode === 'Live' ? undefined : `/api/history/${site.id}`),
  )
  const readings = mode === 'Live' ? store : playback
  const viewer = useRef<ViewerHandle>(null)
  const table = useRef<ComponentRef<typeof Table>>(null)
  useEffect(() => void (selected && table.current?.scrollTo({ key: selected })), [selected])

  return (
    <Flex gap={16} wrap>
      <Card
        size="small"
        title={site.name}
        extra={<Segmented size="small" options={['Live', 'Last day']} value={mode} onChange={setMode} />}
        style={{ flex: '2 1 420px', overflow: 'hidden' }}
        styles={{ body: { padding: 0, height: HEIGHT } }}
      >
        <SiteWidget ref={viewer} site={site} readings={readings} selected={selected} onSelect={select} />
      </Card>
      <Table
        ref={table}
        virtual
        size="small"
        rowKey="id"
        dataSource={site.sensors}
        pagination={false}
        scroll={{ x: 320, y: HEIGHT }}
        style={{ flex: '1 1 340px', minWidth: 0 }}
        rowSelection={{
          type: 'radio',
          columnWidth: 40,
          selectedRowKeys: selected ? [selected] : [],
          onChange: ([id]) => select(String(id)),
        }}
        onRow={({ id }) => ({
          onClick: () => {
            select(id)
            void viewer.current?.flyTo({ sensor: id })
          },
        })}
        columns={[
          { title: 'Sensor', dataIndex: 'id', width: 180 },
          {
            title: 'Reading',
            width: 100,
            render: (_, { id }) => <Reading source={readings} id={id} site={site} />,
          },
        ]}
      />
    </Flex>
  )
}

export function SitePage(): ReactElement | null {
  const { sites } = usePlant()
  const { id } = useParams()
  const site = sites?.find((each) => each.id === id)
  if (!sites) return null
  return site ? <SiteDetail key={id} site={site} /> : <Empty description="There is no such site" />
}
