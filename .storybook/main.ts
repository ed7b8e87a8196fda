import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import { sampleDataFolder, workspace } from '../vite.shared.ts'

const publicFolder = resolve(import.meta.dirname, '../stories/public')
const hidden = !sampleDataFolder

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs'],
  staticDirs: [
    ...(existsSync(publicFolder) ? [publicFolder] : []),
    ...(sampleDataFolder ? [{ from: sampleDataFolder, to: '/sample-data' }] : []),
  ],
  tags: { 'sample-data': { excludeFromSidebar: hidden, excludeFromDocsStories: hidden } },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false },
  viteFinal: (config) => mergeConfig(config, { plugins: [workspace()] }),
} satisfies StorybookConfig
