import { Bench } from './harness.ts'
import { SUITES } from './suites.ts'

// A host that runs the page headless listens at /log and /done. Any other server just refuses them.
let posted: Promise<unknown> = Promise.resolve()
const post = (path: string, body = ''): void => {
  posted = posted.then(() => fetch(path, { method: 'POST', body }))
}

function print(line: string): void {
  document.querySelector('#report')!.append(`${line}\n`)
  post('/log', line)
}

async function runSuites(): Promise<void> {
  const bench = new Bench(print)
  print(`Renderer: ${bench.rendererName}, ${bench.width} × ${bench.height}\n`)
  print('| Work | Twinglow | Peer | Ratio | Target |\n|---|---|---|---|---|')
  const chosen = new URLSearchParams(location.search).getAll('suite')
  for (const name of chosen.length > 0 ? chosen : Object.keys(SUITES)) {
    print(`| **${name}** | | | | |`)
    await (await SUITES[name]()).run(bench)
  }
  bench.printRest()
}

runSuites().then(
  () => post('/done'),
  (error) => {
    print(String(error.stack))
    post('/done', 'failed')
  },
)
