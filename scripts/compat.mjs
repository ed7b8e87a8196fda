// Runs the browser tests on the oldest and the newest three of the peer range, and in Firefox.
// Usage: npm run compat -- [oldest] [newest] [firefox] [Vitest's filters and options]
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import which from 'which'

const root = resolve(import.meta.dirname, '..')
const manifest = (folder) => JSON.parse(readFileSync(resolve(root, folder, 'package.json')))
const range = manifest('.').peerDependencies.three

/** Installs packages apart from the project's own, and returns their `node_modules`. */
function install(name, ...packages) {
  const prefix = resolve(root, '.output/compat', name)
  const flags = ['--prefix', prefix, '--no-save', '--ignore-scripts', '--legacy-peer-deps', '--silent']
  execFileSync('npm', ['install', ...flags, ...packages], { stdio: 'inherit' })
  return resolve(prefix, 'node_modules')
}

function withThree(name, wanted) {
  const folder = resolve(install(name, `three@${wanted}`), 'three')
  return { title: `three ${manifest(folder).version} in Chromium`, env: { THREE_FOLDER: folder } }
}

/** Playwright drives only its own build of Firefox, so this takes WebdriverIO. */
function withFirefox() {
  const installed = ['firefox', 'firefox-esr'].map((name) => which.sync(name, { nothrow: true }))
  const path = process.env.FIREFOX ?? installed.find(Boolean)
  if (!path) throw new Error('Install Firefox, or set FIREFOX to its path.')
  const provider = `@vitest/browser-webdriverio@${manifest('node_modules/vitest').version}`
  const modules = install('firefox', provider, 'webdriverio@9')
  return {
    title: String(execFileSync(path, ['--version'])).trim(),
    env: { FIREFOX: path, FIREFOX_PROVIDER: resolve(modules, '@vitest/browser-webdriverio/dist/index.js') },
    // Firefox has no software WebGL of its own. On Linux it takes Mesa's, which needs a display.
    launcher: process.platform === 'linux' && !process.env.DISPLAY ? ['xvfb-run', '-a'] : [],
  }
}

const TARGETS = {
  oldest: () => withThree('oldest', range.match(/>=(\S+)/)[1]),
  newest: () => withThree('newest', 'latest'),
  firefox: withFirefox,
}

const given = process.argv.slice(2)
const chosen = given.filter((word) => word in TARGETS)
const vitest = ['npx', 'vitest', 'run', '--project', 'browser', ...given.filter((word) => !(word in TARGETS))]
const results = (chosen.length > 0 ? chosen : Object.keys(TARGETS)).map((name) => {
  const { title, env, launcher = [] } = TARGETS[name]()
  console.log(`\n${title}`)
  const [command, ...words] = [...launcher, ...vitest]
  const run = spawnSync(command, words, { cwd: root, env: { ...process.env, ...env }, stdio: 'inherit' })
  if (run.error) throw run.error
  return { title, passed: run.status === 0 }
})

for (const { title, passed } of results) console.log(`${passed ? 'passed' : 'FAILED'}  ${title}`)
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1
