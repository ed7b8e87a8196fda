import { resolve } from 'node:path'
import { renderToString } from 'react-dom/server'
import * as kit from 'twinglow'
import { expect, test } from 'vitest'
import { propsOf } from '../support/cases/case.tsx'
import { WIDGETS } from '../support/cases/widgets.tsx'
import { SCENE_COMPONENTS } from '../support/components.tsx'
import { programOf } from '../support/typescript.ts'

/** Handlers, and what React and fiber deal with. */
const NOT_LISTED =
  /^(on[A-Z].*|children|ref|heatRef|modelRef|partsRef|attach|name|position|rotation|quaternion|scale|visible|renderOrder)$/

/** The names in each public `…Props` type. */
function declaredProps(): (component: string) => string[] {
  const entry = resolve('packages/widgets/src/index.ts')
  const program = programOf(entry)
  const { checker } = program.getProject()
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
  return (component) => {
    const symbol = checker.getAliasedSymbol(exported.find(({ name }) => name === `${component}Props`))
    return checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)).map(({ name }) => name)
  }
}

function listedProps(component: string): string[] {
  return [...SCENE_COMPONENTS, ...WIDGETS]
    .filter(({ name }) => name.split(' ')[0] === component)
    .flatMap((each) => [...propsOf(each).map(({ name }) => name), ...(each.wraps ?? []).flatMap(listedProps)])
}

test('the tables have every prop of every public component', () => {
  const declared = declaredProps()
  const components = Object.keys(kit).filter((name) => /^[A-Z]/.test(name))
  const props = components.flatMap((component) => declared(component).map((name) => [component, name]))
  expect(props).toContainEqual(['HeatmapModel', 'validRange'])
  const missing = props.filter(
    ([component, name]) => !NOT_LISTED.test(name) && !listedProps(component).includes(name),
  )
  expect(missing.map((pair) => pair.join('.'))).toEqual([])
})

test.each(WIDGETS)('$name renders on a server', ({ render }) => {
  expect(renderToString(<main>{render({})}</main>)).not.toMatch(/role="alert"|<!--\$!-->/)
})
