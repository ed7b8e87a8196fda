// Opens Storybook on the data hall. Given a port that is taken, Storybook itself would stop and ask.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { spawnSync } from 'node:child_process'

const FIRST_STORY = '/story/heat-heatmapmodel--data-hall'

async function isFree(port) {
  // On some systems, a port that is taken on one of these is still given out on another.
  for (const host of [undefined, '0.0.0.0', '127.0.0.1']) {
    const server = createServer().listen(port, host)
    const error = await once(server, 'listening').then(
      () => null,
      (thrown) => thrown,
    )
    await new Promise((closed) => server.close(closed))
    if (error?.code === 'EADDRINUSE') return false
  }
  return true
}

let port = 6006
while (!(await isFree(port))) port++

const options = [`--port=${port}`, `--initial-path=${FIRST_STORY}`, '--no-version-updates']
const program = 'node_modules/storybook/dist/bin/dispatcher.js'
const { status } = spawnSync(process.execPath, [program, 'dev', ...options, ...process.argv.slice(2)], {
  stdio: 'inherit',
})
process.exitCode = status ?? 0
