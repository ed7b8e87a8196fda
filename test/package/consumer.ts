import { execFile } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'

const checkout = resolve(import.meta.dirname, '../..')
const APP_PACKAGES =
  'react react-dom three @react-three/fiber vite typescript @types/react @types/react-dom @types/three'

/** The variables of a user's shell: without the settings that npm, Git and Vitest pass to this process. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const inherited =
    /^(NODE_ENV|NODE_PATH|VITEST.*|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_(package|lifecycle)_.*)$/
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
  return Object.assign(env, {
    NEXT_TELEMETRY_DISABLED: '1',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_prefer_offline: 'true',
  })
}

/** Runs a program as a user's shell would. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env: userEnvironment() }).catch(
    (error) => {
      throw new Error(error.message + error.stdout)
    },
  )
  return stdout
}

/** Packs the checkout, which builds it. Returns the tarball's path. */
export async function packTarball(folder: string): Promise<string> {
  const output = await run(checkout, 'npm', 'pack', '--pack-destination', folder)
  return join(folder, output.trim().split('\n').at(-1)!)
}

/** Commits the working tree to a new repository, so that changes not yet committed are tested too. Returns its URL. */
export async function makeGitUrl(folder: string): Promise<string> {
  const repository = join(folder, 'repository')
  const files = await run(checkout, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0')) {
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), join(repository, file))
  }
  await run(repository, 'git', 'init')
  await run(repository, 'git', 'add', '.')
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Snapshot')
  return `git+file://${repository}`
}

/** Makes a Vite or Next.js app with no configuration, and installs the package into it with npm. `versions` adds packages, or replaces the checkout's. */
export async function installApp(
  app: string,
  spec: string,
  kind: 'vite' | 'next' = 'vite',
  versions: Record<string, string> = {},
): Promise<void> {
  cpSync(join(import.meta.dirname, kind === 'next' ? 'next-app' : 'app'), app, { recursive: true })
  cpSync(join(checkout, 'stories/public/models/data-hall.glb'), join(app, 'public/data-hall.glb'))
  const versionOf = (name: string): string =>
    JSON.parse(readFileSync(join(checkout, 'node_modules', name, 'package.json'), 'utf8')).version
  const dependencies = {
    ...Object.fromEntries(APP_PACKAGES.split(' ').map((name) => [name, versionOf(name)])),
    ...versions,
  }
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }))
  await run(app, 'npm', 'install', spec, ...(kind === 'next' ? ['next@16'] : []))
}
