import font from '@fontsource/inter/files/inter-latin-700-normal.woff?url'
import { ContactShadows, Environment, Grid, Line, Outlines, Text } from '@react-three/drei'
import { render } from '@testing-library/react'
import { Suspense } from 'react'
import { Bloom, EnergyShield, Glow, HeatmapModel, SceneClock, ScanRing, Viewer } from 'twinglow'
import { describe, expect, test } from 'vitest'
import { Picture } from '../../support/picture.ts'
import { settled } from '../../support/viewer.tsx'
import { HOSTS, isRed } from './hosts.tsx'

const HEAT = { data: [{ position: [0, 0, 0], value: 1 }], radius: 50, colors: ['lime', 'lime'], shading: 0 }
const isBlue = ([red, , blue, alpha]) => blue > 200 && red < 60 && alpha > 200

const dropAnchor = (shader) =>
  void (shader.fragmentShader = shader.fragmentShader
    .replace('#include <alphatest_fragment>', '')
    .replace('#include <alphahash_fragment>', ''))

/** One of each kind of material that takes no coat. */
const unpaintable = (
  <Suspense>
    <Text font={font} material-toneMapped={false} fontSize={2} color="red" position={[-2, 2, 0]}>
      Hi
    </Text>
    <Text font={font} fontSize={2} color="white" outlineWidth={0.15} outlineColor="blue" position={[2, 2, 0]}>
      Hi
      <meshBasicMaterial toneMapped={false} />
    </Text>
    <Line points={[-4, 0.5, 0, 4, 0.5, 0]} color="orange" lineWidth={3} />
    <mesh position={[-2.5, -1.5, 0]}>
      <boxGeometry args={[2, 2, 2]} />
      <meshBasicMaterial color="gray" opacity={0.5} transparent onBeforeCompile={dropAnchor} />
      <Outlines thickness={3} color="yellow" />
    </mesh>
    <Grid args={[3, 3]} position={[2.5, -1.5, 0]} rotation-x={Math.PI / 2} cellColor="white" />
    <ContactShadows position={[0, -2.6, 0]} resolution={32} />
  </Suspense>
)

const WRAPPERS = {
  Glow: (children) => <Glow>{children}</Glow>,
  ScanRing: (children) => (
    <>
      <ScanRing baseColor="purple" maxRadius={5} width={5}>
        {children}
      </ScanRing>
      <Bloom />
    </>
  ),
  HeatmapModel: (children) => <HeatmapModel {...HEAT}>{children}</HeatmapModel>,
}

describe.each(Object.keys(HOSTS))('in a %s', (host) => {
  async function pictureOf(children) {
    const view = await HOSTS[host](<SceneClock time={2}>{children}</SceneClock>)
    const hasBothTexts = (picture) => picture.count(isRed) > 200 && picture.count(isBlue) > 200
    await expect.poll(() => hasBothTexts(view.picture()), { timeout: 10_000 }).toBe(true)
    const picture = view.picture()
    view.unmount()
    return picture
  }
  let plain
  const plainPicture = async () => (plain ??= await pictureOf(unpaintable))

  test.each(Object.keys(WRAPPERS))('what cannot be painted looks the same inside %s', async (name) => {
    expect((await pictureOf(WRAPPERS[name](unpaintable))).differences(await plainPicture())).toBe(0)
  })

  test('a shield that crosses it adds no contact line, and draws nothing twice', async () => {
    const crossed = (contact) => (
      <>
        {unpaintable}
        <EnergyShield shape="sphere" center={[0, 0, 0]} radius={2.6} contact={contact} />
      </>
    )
    expect((await pictureOf(crossed(1))).differences(await pictureOf(crossed(0)))).toBe(0)
  })

  test('text inside Glow has a halo of its own colour', async () => {
    const lit = await pictureOf(
      <>
        <Glow>{unpaintable}</Glow>
        <Bloom />
      </>,
    )
    const before = await plainPicture()
    const isRedHalo = ([red, green, , alpha], x, y) =>
      before.at(x, y)[3] === 0 && alpha > 20 && red > 200 && green < 80
    expect(lit.count(isRedHalo)).toBeGreaterThan(200)
  })

  test('a heated mesh keeps its outline and casts a contact shadow', async () => {
    const view = await HOSTS[host](
      <HeatmapModel {...HEAT}>
        <mesh position={[0, -1, 0]}>
          <boxGeometry args={[2, 2, 2]} />
          <meshBasicMaterial />
          <Outlines thickness={4} color="red" toneMapped={false} />
        </mesh>
        <ContactShadows position={[0, -2.5, 0]} resolution={64} />
      </HeatmapModel>,
    )
    await expect.poll(() => view.picture().at(120, 100)).toEqual([0, 255, 0, 255])
    expect(view.picture().count(isRed)).toBeGreaterThan(300)
    const [red, green, blue, alpha] = view.picture().at(120, 138)
    expect([red, green, blue, alpha > 100]).toEqual([0, 0, 0, true])
  })
})

const mirror = (hasEnvironment) => (
  <>
    <mesh>
      <sphereGeometry args={[2]} />
      <meshStandardMaterial metalness={1} roughness={0} />
    </mesh>
    {hasEnvironment && (
      <Environment resolution={16}>
        <color attach="background" args={['red']} />
      </Environment>
    )}
  </>
)

test('an Environment lights a plain canvas', async () => {
  expect(isRed((await HOSTS.Canvas(mirror(true))).picture().at(120, 80))).toBe(true)
})

test('an Environment replaces the viewer’s studio while it is mounted, whenever `lights` changes', async () => {
  const scene = mirror(true)
  const viewer = (lights, children) => (
    <Viewer lights={lights} style={{ width: 80, height: 80 }}>
      {children}
    </Viewer>
  )
  const { container, rerender } = render(viewer(true, scene))
  const middle = () => new Picture(container.querySelector('canvas')).at(40, 40)
  for (const lights of [true, false, true]) {
    rerender(viewer(lights, scene))
    await settled()
    expect(isRed(middle())).toBe(true)
  }
  rerender(viewer(true, mirror(false)))
  await expect.poll(() => middle()[1], { timeout: 5000 }).toBeGreaterThan(80)
})
