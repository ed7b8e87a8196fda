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
  typescript: {
    // Props extend the core's option types, which only the type checker can follow.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/{react,widgets}/src/**/*.tsx', 'stories/snippets/use-*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => !parent?.fileName.includes('node_modules'),
    },
  },
  viteFinal: (config) => mergeConfig(config, { plugins: [workspace()] }),
} satisfies StorybookConfig
