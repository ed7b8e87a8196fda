import { execSync } from 'node:child_process'
import which from 'which'
import { findChromium } from './chromium.mjs'

if (!findChromium()) {
  // Debian's package brings the system libraries too, but needs root.
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })
  const install = canUseApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium'
    : 'npx playwright install chromium'
  execSync(install, { stdio: 'inherit' })
}
