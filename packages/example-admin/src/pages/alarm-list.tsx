import { Table } from 'antd'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { usePlant } from '../plant.tsx'

/** A brief list leaves out the times, to fit a card. */
export function AlarmList({ isBrief = false }: { isBrief?: boolean }): ReactElement {
  return (
    <Table
      size="small"
      rowKey="sensor"
      dataSource={usePlant().alarms}
      locale={{ emptyText: 'No alarms' }}
      pagination={{ hideOnSinglePage: true, pageSize: isBrief ? 5 : 14, showSizeChanger: false }}
      columns={[
        { title: 'Site', render: (_, { site }) => site.name },
        {
          title: 'Sensor',
          render: (_, { site, sensor }) => (
            <Link to={`/sites/${site.id}?${new URLSearchParams({ sensor })}`}>{sensor}</Link>
          ),
        },
        { title: 'Raised at', render: (_, { site, value }) => `${value} ${site.unit}` },
        { title: 'Since', hidden: isBrief, render: (_, { since }) => since.toLocaleTimeString() },
      ]}
    />
  )
}
