import { Table } from 'antd'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { usePlant } from '../plant.tsx'

export function AlarmList(): ReactElement {
  return (
    <Table
      size="small"
      rowKey="sensor"
      dataSource={usePlant().alarms}
      locale={{ emptyText: 'No alarms' }}
      columns={[
        { title: 'Site', render: (_, { site }) => site.name },
        {
          title: 'Sensor',
          render: (_, { site, sensor }) => (
            <Link to={`/sites/${site.id}?${new URLSearchParams({ sensor })}`}>{sensor}</Link>
          ),
        },
        { title: 'Raised at', render: (_, { site, value }) => `${value} ${site.unit}` },
        { title: 'Since', render: (_, { since }) => since.toLocaleTimeString() },
      ]}
    />
  )
}
