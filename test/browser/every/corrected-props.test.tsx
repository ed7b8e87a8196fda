import { describe, expect, test } from 'vitest'
import { ViewerHostContext } from '#react/base/viewer-host.ts'
import { ViewerContext, ViewerState } from '../../../packages/widgets/src/viewer/viewer-state.ts'
import { badPropsOf } from '../../support/bad-props.ts'
import { COMPONENTS } from '../../support/components.tsx'
import { takeConsole } from '../../support/guards.ts'
import { mountScene } from '../../support/scene.tsx'
import { Catch, VIEW, lit, loadedPicture } from '../../support/suite.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

// A viewer keeps a component mounted through an error, so options that were half applied must leave no trace.
describe.each(COMPONENTS)('$name', (component) => {
  test('a refused prop is refused again, and leaves no trace once it is corrected', async () => {
    expectReportedErrors()
    const host = new ViewerState()
    const faults = []
    const hosted = (props) => (
      <ViewerHostContext value={host}>
        <Catch onError={({ message }) => faults.push(`unmounted: ${message}`)}>
          <ViewerContext value={{ state: host, inScene: true }}>{lit(component.render(props))}</ViewerContext>
        </Catch>
      </ViewerHostContext>
    )
    const scene = await mountScene(hosted({}), { ...VIEW, size: [32, 32], frameloop: 'never' })
    const sound = await loadedPicture(scene)
    let refusals = 0
    for (const { props } of await badPropsOf(component, 4)) {
      scene.rerenderNow(hosted(props))
      const { error } = host.flags
      scene.rerenderNow(hosted(props))
      if (error && !host.flags.error) faults.push(`forgotten: ${error.message}`)
      scene.rerenderNow(hosted({}))
      if (!error) continue
      refusals++
      if (host.flags.error || (await loadedPicture(scene)).differences(sound) > 0)
        faults.push(`lasts: ${error.message}`)
    }
    takeConsole()
    expect(faults).toEqual([])
    expect(refusals).toBeGreaterThan(0)
  })
})
