import * as fc from 'fast-check'
import { type Case, propsOf } from './cases/case.tsx'

const row = fc.record(
  {
    position: fc.constantFrom([0, 0, 0], [1, 2], [NaN, 0, 0], null, 'here'),
    value: fc.constantFrom(5, NaN, '', -1e30),
    text: fc.constant('a'),
  },
  { noNullPrototype: true },
)
// prettier-ignore
const BAD = [
  NaN, -1, 0, Infinity, 1e30, '', 'nonsense', null, true, false, [], {}, [5, 1], [NaN, NaN, NaN], [[0, 0]], [null],
  () => undefined, () => NaN, { type: 'Polygon' }, { type: 'Polygon', coordinates: [[[0, 0], [1]]] },
  { positions: new Float32Array(6), values: new Float32Array(1) },
  ...(await fc.sample(fc.array(row, { minLength: 1, maxLength: 4 }), { seed: 7, numRuns: 4 })),
]

/** Fiber's and React's own. */
const NOT_OURS = ['position', 'rotation', 'scale', 'visible', 'style', 'className']

/** With `VITE_ALL_BAD_PROPS=1`, every value is tried on every prop, which takes minutes. */
const triesAll = Boolean(import.meta.env.VITE_ALL_BAD_PROPS)

/** Seeded bad values for each prop of a case, each with the other props that it needs. */
export async function badPropsOf(component: Case, count: number) {
  const each = triesAll ? BAD.length : count
  const ours = propsOf(component).filter(({ name }) => !NOT_OURS.includes(name))
  const some = fc.shuffledSubarray(BAD, { minLength: each, maxLength: each })
  const chosen = await Promise.all(ours.map((_, seed) => fc.sample(some, { seed, numRuns: 1 })))
  return ours.flatMap(({ name, props }, index) =>
    chosen[index][0].map((value) => ({
      props: { ...props, [name]: value },
      /** What is wrong with an error's message, if anything. */
      judge({ message }: Error): string[] {
        const named =
          name === 'data' || name === 'points'
            ? /`(data|points|get[A-Z]|position)/
            : new RegExp(`\`${name}\\b`)
        return named.test(message)
          ? []
          : [`${name} = ${fc.stringify(value).slice(0, 60)}: ${message.slice(0, 120)}`]
      },
    })),
  )
}
