import {
  Controls,
  Description,
  Heading,
  Primary,
  Source,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks'
import type { ReactElement } from 'react'

const snippets = import.meta.glob<string>('../stories/snippets/*', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A component's page: its first story, a whole program to paste, the props, and the other stories. */
export function DocsPage(): ReactElement {
  const { title } = useOf('meta', ['meta']).preparedMeta
  const file = title
    .split('/')
    .at(-1)!
    .replace(/\B[A-Z]/g, '-$&')
    .toLowerCase()
  const snippet = Object.entries(snippets).find(([path]) => path.includes(`/${file}.ts`))?.[1]
  return (
    <>
      <Title />
      <Description />
      <Primary />
      {snippet && <Heading>Paste this</Heading>}
      {snippet && <Source code={snippet} language="tsx" />}
      <Controls />
      <Stories includePrimary={false} />
    </>
  )
}
