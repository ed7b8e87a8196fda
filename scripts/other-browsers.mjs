// Vitest's browser settings for the browsers that Playwright cannot drive. `provider` is the path of its WebdriverIO provider.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import which from 'which'

async function firefox(provider) {
  const capabilities = {
    'moz:firefoxOptions': { binary: process.env.FIREFOX, prefs: { 'webgl.force-enabled': true } },
    // Without one on the path, WebdriverIO downloads it.
    'wdio:geckodriverOptions': { binary: which.sync('geckodriver', { nothrow: true }) ?? undefined },
  }
  return {
    instances: [{ browser: 'firefox' }],
    provider: (await import(provider)).webdriverio({ capabilities }),
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** WebKitGTK, which Vitest takes for Safari. */
async function webkit(provider) {
  const port = await freePort()
  const safari = (await import(provider)).webdriverio({ hostname: '127.0.0.1', port })
  function providerFactory(project) {
    const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' })
    driver.unref()
    process.on('exit', () => driver.kill())
    // The driver refuses Safari's name, and with none it starts its own small browser.
    const buildCapabilities = () => ({ 'wdio:enforceWebDriverClassic': true })
    return Object.assign(safari.providerFactory(project), { buildCapabilities })
  }
  return {
    instances: [{ browser: 'safari' }],
    headless: false,
    ui: false,
    provider: { ...safari, providerFactory },
  }
}

export const OTHER_BROWSERS = { firefox, webkit }
