import { Badge, ConfigProvider, Flex, Layout, Menu, Segmented, Typography, theme as antTheme } from 'antd'
import { type ReactElement, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { BrowserRouter, Link, Route, Routes, useLocation } from 'react-router'
import { WidgetConfig } from 'twinglow'
import { AlarmList } from './pages/alarm-list.tsx'
import { Overview } from './pages/overview.tsx'
import { SitePage } from './pages/site-page.tsx'
import { PlantProvider, usePlant } from './plant.tsx'

function App(): ReactElement {
  const { sites = [], alarms, isConnected } = usePlant()
  const { pathname } = useLocation()
  const [theme, setTheme] = useState<'light' | 'dark'>('light')
  const pages = [
    ['/', 'Overview'],
    ...sites.map(({ id, name }) => [`/sites/${id}`, name]),
    ['/alarms', 'Alarms'],
  ]
  const items = pages.map(([path, name]) => ({
    key: path,
    label: <Link to={path}>{name}</Link>,
    extra: path === '/alarms' && <Badge count={alarms.length} />,
  }))
  return (
    <ConfigProvider theme={{ algorithm: theme === 'dark' ? antTheme.darkAlgorithm : undefined }}>
      <WidgetConfig theme={theme}>
        <Layout style={{ minHeight: '100vh' }}>
          <Layout.Sider theme="light" width={168}>
            <Typography.Title level={4} style={{ margin: '18px 24px' }}>
              Twinglow
            </Typography.Title>
            <Menu items={items} selectedKeys={[pathname]} style={{ border: 0 }} />
          </Layout.Sider>
          <Layout.Content style={{ padding: 16 }}>
            <Flex justify="space-between" align="center" style={{ marginBottom: 16 }}>
              <Badge
                status={isConnected ? 'success' : 'error'}
                text={isConnected ? 'Simulated feed connected' : 'Feed lost, reconnecting'}
              />
              <Segmented
                options={[
                  { value: 'light', label: 'Light' },
                  { value: 'dark', label: 'Dark' },
                ]}
                value={theme}
                onChange={setTheme}
              />
            </Flex>
            <Routes>
              <Route index element={<Overview />} />
              <Route path="sites/:id" element={<SitePage />} />
              <Route path="alarms" element={<AlarmList />} />
            </Routes>
          </Layout.Content>
        </Layout>
      </WidgetConfig>
    </ConfigProvider>
  )
}

createRoot(document.querySelector('#root')!).render(
  <StrictMode>
    <BrowserRouter>
      <PlantProvider>
        <App />
      </PlantProvider>
    </BrowserRouter>
  </StrictMode>,
)
