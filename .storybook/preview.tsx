import type { Preview } from '@storybook/react-vite'
import { SceneClock, WidgetConfig } from 'twinglow'
import { DocsPage } from './docs-page.tsx'

const PAGE_COLORS = {
  dark: { background: '#0b0f17', color: '#e6ebf4' },
  light: { background: '#ffffff', color: '#1b2433' },
}

export default {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: { page: DocsPage },
    options: {
      storySort: {
        order: [
          'Dashboards',
          'Heat',
          ['HeatmapModel', 'TerrainHeatmap'],
          'Lines',
          'Effects',
          'Maps',
          'Widgets',
          'With drei',
          'Hooks',
          'Core',
        ],
      },
    },
  },
  initialGlobals: { theme: 'dark', locale: 'en', paused: false, time: '' },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'mirror', items: ['dark', 'light'], dynamicTitle: true } },
    locale: {
      toolbar: {
        title: 'Language',
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          { value: 'zh-CN', title: '中文' },
        ],
      },
    },
  },
  decorators: [
    (Story, { globals: { theme, locale, paused, time }, viewMode }) => (
      <div
        lang={locale}
        style={{
          ...PAGE_COLORS[theme as keyof typeof PAGE_COLORS],
          height: viewMode === 'docs' ? 440 : '100vh',
          overflow: 'auto',
          fontFamily: 'system-ui, sans-serif',
        }}
      >
        <WidgetConfig theme={theme} locale={locale}>
          <SceneClock paused={paused} time={time === '' ? undefined : Number(time)}>
            <Story />
          </SceneClock>
        </WidgetConfig>
      </div>
    ),
  ],
} satisfies Preview
