// Runs the browser tests on the oldest and the newest three of the peer range, in Firefox and in WebKit.
// Usage: npm run compat -- [oldest] [newest] [firefox] [webkit] [Vitest's filters and options]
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

/** Playwright drives only its own builds of other browsers, so this takes WebdriverIO. */
function withBrowser(name, title, env) {
  const modules = install(name, '@vitest/browser-webdriverio@5', 'webdriverio@10')
  const BROWSER_PROVIDER = resolve(modules, '@vitest/browser-webdriverio/dist/index.js')
  return {
    title,
    env: { ...env, OTHER_BROWSER: name, BROWSER_PROVIDER },
    // They have no software WebGL of their own. On Linux they take Mesa's, which needs a display.
    launcher:
      process.platform === 'linux' && !process.env.DISPLAY
        ? ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24']
        : [],
  }
}

function withFirefox() {
  const installed = ['firefox', 'firefox-esr'].map((name) => which.sync(name, { nothrow: true }))
  const path = process.env.FIREFOX ?? installed.find(Boolean)
  if (!path) throw new Error('Install Firefox, or set FIREFOX to its path.')
  return withBrowser('firefox', String(execFileSync(path, ['--version'])).trim(), { FIREFOX: path })
}

function withWebKit() {
  if (!which.sync('WebKitWebDriver', { nothrow: true }))
    throw new Error("Install WebKitGTK's driver, which Debian calls webkit2gtk-driver.")
  return withBrowser('webkit', 'WebKitGTK')
}

const TARGETS = {
  oldest: () => withThree('oldest', range.match(/>=(\S+)/)[1]),
  newest: () => withThree('newest', 'latest'),
  firefox: withFirefox,
  webkit: withWebKit,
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
