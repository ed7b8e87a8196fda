import { Material } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { badPropsOf } from '../../support/bad-props.ts'
import { isFirefox } from '../../support/browser.ts'
import { propsOf } from '../../support/cases/case.tsx'
import { SCENE_COMPONENTS } from '../../support/components.tsx'
import { takeConsole } from '../../support/guards.ts'
import { mountScene } from '../../support/scene.tsx'
import { Catch, VIEW, isDrawn, lit, loadedPicture } from '../../support/suite.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

describe.each(SCENE_COMPONENTS)('$name', (component) => {
  const { render, name: title } = component
  // In Firefox, a few pixels of a label depend on its place in the atlas.
  const tolerance = isFirefox && /Labels|Markers/.test(title) ? 64 : 0

  test('each prop asks for a frame and gives the picture of a fresh mount, when set and when removed', async () => {
    const scene = await mountScene(lit(render({})), VIEW)
    expect((await loadedPicture(scene)).count(isDrawn)).toBeGreaterThan(30)
    const faults = []
    let mounts = 0
    for (const { name, value, props, beside, isSeen } of propsOf(component)) {
      const show = async (more) => {
        scene.state.internal.frames = 0
        scene.rerenderNow(
          lit(
            <>
              <group key={mounts}>{render({ ...props, ...more })}</group>
              {beside}
            </>,
          ),
        )
        const isAsked = scene.state.internal.frames > 0
        return { isAsked, picture: await loadedPicture(scene) }
      }
      const without = await show({})
      const set = await show({ [name]: value })
      // The old mount's programs are kept for the new one, since compiling takes most of the time.
      const disposal = vi.spyOn(Material.prototype, 'dispose').mockImplementation(() => {})
      mounts++
      const fresh = await show({ [name]: value })
      disposal.mockRestore()
      const removed = await show({})
      if (isSeen && !(set.isAsked && removed.isAsked)) faults.push(`${name}: no frame`)
      if (isSeen && set.picture.differences(without.picture) === 0) faults.push(`${name}: no change`)
      if (set.picture.differences(fresh.picture, tolerance) > 0)
        faults.push(`${name}: not as when mounted with it`)
      if (removed.picture.differences(without.picture, tolerance) > 0) faults.push(`${name}: not restored`)
    }
    expect(faults).toEqual([])
  })

  test('a bad prop gives a picture or an error that names it, and never a black frame', async () => {
    expectReportedErrors()
    // A good copy stays, so that its shaders are compiled once.
    const beside = (other) =>
      lit(
        <>
          <color attach="background" args={['white']} />
          {render({})}
          {other}
        </>,
      )
    const scene = await mountScene(beside(null), { ...VIEW, size: [8, 8] })
    const faults = []
    for (const [key, { props, judge }] of (await badPropsOf(component, 5)).entries()) {
      const check = (error) => faults.push(...judge(error))
      scene.rerenderNow(
        beside(
          <Catch key={key} onError={check}>
            {render(props)}
          </Catch>,
        ),
      )
      try {
        if (scene.picture().count(([red, green, blue]) => red + green + blue === 0) > 32)
          throw new Error('black')
      } catch (error) {
        check(error)
      }
    }
    await scene.rerender(null)
    expect(
      takeConsole()
        .filter((line) => /THREE\.|WebGL/.test(line))
        .slice(0, 3),
    ).toEqual([])
    expect([...new Set(faults)]).toEqual([])
  })
})
