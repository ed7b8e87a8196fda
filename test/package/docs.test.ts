import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { run } from './consumer.ts'

const checkout = resolve(import.meta.dirname, '../..')
const folder = resolve(checkout, '.output/doc-snippets')

test('the code in the docs has no type errors', async () => {
  const pages = [
    'README.md',
    'README.zh-CN.md',
    ...readdirSync(resolve(checkout, 'docs')).map((name) => `docs/${name}`),
  ]
  const barrels = ['react', 'widgets'].map((name) =>
    readFileSync(resolve(checkout, `packages/${name}/src/index.ts`), 'utf8'),
  )
  const exported = [...barrels.join().matchAll(/^export \{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.split(',').map((name) => name.trim()),
  )
  const names = exported.filter((name) => /^\w+$/.test(name))
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  let count = 0
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    for (const [, code] of readFileSync(resolve(checkout, page), 'utf8').matchAll(/```tsx?\n([^]*?)```/g)) {
      // A fragment is the body of a component in a file that imports the whole kit.
      const whole = /^import /m.test(code)
        ? code
        : `import { ${names} } from 'twinglow'\nimport { useEffect } from 'react'\nexport async function Fragment() {\n${/^<[^]*\n<[A-Z]/.test(code) ? `<>${code}</>` : code}}`
      writeFileSync(resolve(folder, `${page.replace(/\W/g, '-')}-${count++}.tsx`), whole)
    }
  }
  const config = {
    extends: '../../tsconfig.base.json',
    compilerOptions: { noEmit: true },
    include: ['.', resolve(import.meta.dirname, 'docs-names.d.ts')],
  }
  writeFileSync(resolve(folder, 'tsconfig.json'), JSON.stringify(config))
  expect(count).toBeGreaterThan(10)
  expect(await run(folder, process.execPath, resolve(checkout, 'node_modules/typescript/bin/tsc'))).toBe('')
})
