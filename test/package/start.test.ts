import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { chromium } from 'playwright'
import { expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/chromium.mjs'
import { userEnvironment } from './consumer.ts'

const checkout = resolve(import.meta.dirname, '../..')

/** Until the test ends. If another program has the port already, that does as well. */
async function takePort(port) {
  const server = createServer((socket) => socket.destroy())
  await new Promise((done) => server.on('error', done).listen(port, done))
  onTestFinished(() => void server.close())
}

/** Runs a shell command until the test ends, and returns what it has printed so far. */
function start(command) {
  // As a process group of its own, so that all that it starts can be stopped.
  const env = { ...userEnvironment(), BROWSER: 'none' }
  const shell = spawn(command, { cwd: checkout, env, shell: true, detached: true })
  const signal = (name) => {
    try {
      return process.kill(-shell.pid, name)
    } catch {
      return false
    }
  }
  const isClosed = new Promise((closed) => shell.on('close', closed))
  onTestFinished(async () => void (signal('SIGKILL'), await isClosed))
  let output = ''
  for (const stream of [shell.stdout, shell.stderr]) stream.on('data', (text) => (output += text))
  return () => stripVTControlCharacters(output)
}

/** Runs in Storybook's page: the smaller of the shares of the story's canvas that are cool and that are warm. */
function shareOfHeat() {
  const canvas = document.querySelector('iframe')?.contentDocument?.querySelector('[aria-busy=false] canvas')
  if (!canvas?.width) return 0
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
  let [cool, warm] = [0, 0]
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 2] > data[i] + 60) cool++
    if (data[i] > data[i + 2] + 60) warm++
  }
  return Math.min(cool, warm) / (data.length / 4)
}

test('the README’s first command prints an address that shows the data hall, though port 6006 is taken', async () => {
  const [, command] = readFileSync(resolve(checkout, 'README.md'), 'utf8').match(/```sh\n([^#\n]+)/)
  await takePort(6006)
  const printed = start(command)
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 800, height: 700 }, deviceScaleFactor: 0.5 })

  // Whole and on one line, as a terminal needs it for a click.
  const address = /Local:[\s│]+(http\S+)\s/
  await expect.poll(printed, { timeout: 120_000 }).toMatch(address)
  await page.goto(printed().match(address)[1])
  // Vite may reload the page once it has found the dependencies.
  const share = () => page.evaluate(shareOfHeat).catch(() => 0)
  await expect.poll(share, { timeout: 120_000, interval: 250 }).toBeGreaterThan(0.005)
  expect(await page.title()).toMatch(/Data Hall/)
})
