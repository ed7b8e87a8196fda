// Starts the simulated back end and the app.
import { resolve } from 'node:path'
import { createServer, runnerImport } from 'vite'

const { module } = await runnerImport(resolve(import.meta.dirname, 'server/backend.ts'))
process.env.FEED_PORT = (await module.startBackend(Number(process.env.FEED_PORT ?? 0))).port
const app = await createServer({ root: import.meta.dirname, server: { open: true } })
await app.listen()
app.printUrls()
