// Writes one made-up office as a drawing and as an IFC file to stories/public. Run: node scripts/sample-models/office.mjs
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'

const stories = resolve(import.meta.dirname, '../../stories')
const { width, depth, storeyHeight, rooms } = JSON.parse(
  readFileSync(resolve(stories, 'support/office.json'), 'utf8'),
)
/** Metres. */
const [WALL, DOOR, SLAB] = [0.16, 1, 0.2]

/** The rooms' edges as [x1, z1, x2, z2], each stretch once and with gaps for the doors. */
function walls() {
  const edges = rooms.flatMap(({ corners }) => corners.map((corner, i) => [corner, corners.at(i - 1)]))
  return [0, 1].flatMap((along) => {
    const level = 1 - along
    const straight = edges.filter(([a, b]) => a[level] === b[level])
    return [...new Set(straight.map(([a]) => a[level]))].flatMap((at) => {
      const spans = straight
        .filter(([a]) => a[level] === at)
        .map((ends) => ends.map((end) => end[along]).sort((a, b) => a - b))
      const gaps = along
        ? []
        : rooms.filter(({ door }) => door[1] === at).map(({ door: [x] }) => [x, x + DOOR])
      const cuts = [...new Set([...spans, ...gaps].flat())].sort((a, b) => a - b)
      const covers = (list, i) => list.some(([from, to]) => from <= cuts[i] && cuts[i + 1] <= to)
      return cuts.flatMap((from, i) =>
        covers(spans, i) && !covers(gaps, i)
          ? [along ? [at, from, at, cuts[i + 1]] : [from, at, cuts[i + 1], at]]
          : [],
      )
    })
  })
}

/** Tables as [x, z, width, depth], with chairs along their long sides. */
const TABLES = [
  [1.2, 2.2, 3.6, 1.2],
  [7.3, 1.5, 2.4, 1.2],
  [19.2, 1.5, 3.6, 1.2],
  [1, 10.9, 3.6, 1.4],
  [6.2, 10.9, 3.6, 1.4],
  [15, 11.4, 2.4, 1],
  [20, 11.4, 2.4, 1],
]
const CABINETS = [0, 1, 2, 3].flatMap((i) => [
  [11.7 + i * 0.65, 1, 0.65, 1.1],
  [17.3, 0.4 + i, 0.5, 1],
])

function drawing() {
  const rect = ([x, y, w, h], radius = 0) =>
    `<rect x="${+x.toFixed(2)}" y="${+y.toFixed(2)}" width="${w}" height="${h}" rx="${radius}"/>`
  const chairs = TABLES.flatMap(([x, z, w, d]) =>
    Array.from({ length: Math.round(w / 1.2) }, (_, i) =>
      [z - 0.6, z + d + 0.15].map((at) => [x + 0.35 + i * 1.2, at, 0.5, 0.45]),
    ).flat(),
  )
  const doors = rooms.map(({ corners, door: [x, z] }) => {
    const side = corners[0][1] < z ? -1 : 1
    return `M${x} ${z}v${side}a1 1 0 0 ${+(side < 0)} 1 ${-side}`
  })
  const names = rooms.map(
    ({ name, corners: [[left, top], [right]] }) =>
      `<text x="${(left + right) / 2}" y="${top + { 0: 4.7, 6: 1.15, 8: 1.75 }[top]}">${name}</text>`,
  )
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 ${width + 2} ${depth + 2}">
<rect x="-1" y="-1" width="${width + 2}" height="${depth + 2}" fill="#fff"/>
<g fill="none" stroke="#000" stroke-width="0.025">
<path stroke-width="${WALL}" stroke-linecap="square" d="${walls()
    .map(([x1, z1, x2, z2]) => `M${x1} ${z1}L${x2} ${z2}`)
    .join('')}"/>
<path d="${doors.join('')}"/>
${[...[...TABLES, ...CABINETS].map((box) => rect(box)), ...chairs.map((box) => rect(box, 0.12))].join('\n')}
</g>
<g font-family="sans-serif" font-size="0.46" text-anchor="middle">
${names.join('\n')}
</g>
</svg>
`
}

/** IFC 4 in millimetres. Its z is up, and its y is the scene's −z. */
function building() {
  const lines = []
  const add = (type, values) => `#${lines.push(`#${lines.length + 1}=${type}(${values});`)}`
  const mm = (metres) => `${Math.round(metres * 1000)}.`
  const guid = () => `'0${createHash('sha1').update(String(lines.length)).digest('hex').slice(0, 21)}'`
  const point = (...metres) => add('IFCCARTESIANPOINT', `(${metres.map(mm)})`)
  const axes = (height) => add('IFCAXIS2PLACEMENT3D', `${point(0, 0, height)},$,$`)
  const place = (parent, height) => add('IFCLOCALPLACEMENT', `${parent},${axes(height)}`)
  const relate = (whole, parts) => add('IFCRELAGGREGATES', `${guid()},$,$,$,${whole},(${parts})`)
  const up = add('IFCDIRECTION', '(0.,0.,1.)')
  const context = add('IFCGEOMETRICREPRESENTATIONCONTEXT', `$,'Model',3,1.E-05,${axes(0)},$`)
  const units = add('IFCUNITASSIGNMENT', `(${add('IFCSIUNIT', '*,.LENGTHUNIT.,.MILLI.,.METRE.')})`)
  const style = (rgb) =>
    add(
      'IFCSURFACESTYLE',
      `$,.BOTH.,(${add('IFCSURFACESTYLESHADING', `${add('IFCCOLOURRGB', `$,${rgb}`)},0.`)})`,
    )
  const [plaster, concrete] = ['0.85,0.87,0.9', '0.4,0.44,0.5'].map(style)
  const prism = (corners, bottom, height, look) => {
    const points = corners.map(([x, z]) => point(x, -z))
    const profile = add(
      'IFCARBITRARYCLOSEDPROFILEDEF',
      `.AREA.,$,${add('IFCPOLYLINE', `(${points},${points[0]})`)}`,
    )
    const solid = add('IFCEXTRUDEDAREASOLID', `${profile},${axes(bottom)},${up},${mm(height)}`)
    if (look) add('IFCSTYLEDITEM', `${solid},(${look}),$`)
    return add(
      'IFCPRODUCTDEFINITIONSHAPE',
      `$,$,(${add('IFCSHAPEREPRESENTATION', `${context},'Body','SweptSolid',(${solid})`)})`,
    )
  }
  const around = ([x1, z1, x2, z2], by = WALL / 2) => [
    [x1 - by, z1 - by],
    [x2 + by, z1 - by],
    [x2 + by, z2 + by],
    [x1 - by, z2 + by],
  ]
  const product = (type, name, placement, shape, rest) =>
    add(type, `${guid()},$,'${name}',$,$,${placement},${shape},${rest}`)

  const ground = place('$', 0)
  const clear = storeyHeight - SLAB
  const storeys = [1, 2].map((level) => {
    const elevation = (level - 1) * storeyHeight
    const floor = place(ground, elevation)
    const storey = product('IFCBUILDINGSTOREY', `Level ${level}`, floor, '$', `$,.ELEMENT.,${mm(elevation)}`)
    const elements = [
      product(
        'IFCSLAB',
        `Slab ${level}`,
        place(floor, 0),
        prism(around([0, 0, width, depth]), -SLAB, SLAB, concrete),
        '$,.FLOOR.',
      ),
      ...walls().map((wall, i) =>
        product(
          'IFCWALL',
          `Wall ${level}.${i + 1}`,
          place(floor, 0),
          prism(around(wall), 0, clear, plaster),
          '$,$',
        ),
      ),
    ]
    add('IFCRELCONTAINEDINSPATIALSTRUCTURE', `${guid()},$,$,$,(${elements}),${storey}`)
    const spaces = rooms.map(({ name, corners }, i) =>
      product(
        'IFCSPACE',
        `${level}0${i + 1}`,
        place(floor, 0),
        prism(corners, 0, clear),
        `'${name}',.ELEMENT.,.INTERNAL.,$`,
      ),
    )
    relate(storey, spaces)
    return storey
  })
  const house = product('IFCBUILDING', 'Office', ground, '$', '$,.ELEMENT.,$,$,$')
  relate(house, storeys)
  relate(add('IFCPROJECT', `${guid()},$,'Sample office',$,$,$,$,(${context}),${units}`), [house])
  return `ISO-10303-21;
HEADER;
FILE_DESCRIPTION(('ViewDefinition [ReferenceView]'),'2;1');
FILE_NAME('office.ifc','2027-01-01T00:00:00',(''),(''),'','Twinglow','');
FILE_SCHEMA(('IFC4'));
ENDSEC;
DATA;
${lines.join('\n')}
ENDSEC;
END-ISO-10303-21;
`
}

writeFileSync(resolve(stories, 'public/plans/office.svg'), drawing())
writeFileSync(resolve(stories, 'public/models/office.ifc'), building())
