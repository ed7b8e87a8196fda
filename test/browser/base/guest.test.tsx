import { BoxGeometry, Mesh, PerspectiveCamera, WebGLRenderer } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SCENE_COMPONENTS } from '../../support/components.tsx'
import { loseAndRestoreBareContext, mountScene } from '../../support/scene.tsx'
import { VIEW, isDrawn, lit, loadedPicture } from '../../support/suite.tsx'

/** The functions that an object has or inherits, by name. */
function methodsOf(object) {
  const methods = new Map()
  for (let at = object; at; at = Object.getPrototypeOf(at))
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (typeof value === 'function' && !methods.has(name)) methods.set(name, value)
  return methods
}

/** Returns a function that lists the methods which have been added or replaced since. */
function watchMethods(object) {
  const before = methodsOf(object)
  return () => [...methodsOf(object)].filter(([name, now]) => before.get(name) !== now).map(([name]) => name)
}

// A program's methods are closures, so they are told apart by their source.
const sourcesOf = (object) => [...methodsOf(object)].join()

test('no scene component replaces a method of the renderer, its programs or its context', async () => {
  // Software renderers lack this extension, which is the likeliest reason to reach into a renderer.
  const { getExtension } = WebGL2RenderingContext.prototype
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
    return name === 'KHR_parallel_shader_compile'
      ? { COMPLETION_STATUS_KHR: this.LINK_STATUS }
      : getExtension.call(this, name)
  })
  onTestFinished(() => vi.restoreAllMocks())
  const scene = await mountScene(<mesh geometry={new BoxGeometry()} />, VIEW)
  const { gl } = scene.state
  scene.picture()
  const context = gl.getContext()
  const watches = [gl, context].map(watchMethods)
  const plainProgram = sourcesOf(gl.info.programs[0])
  const expectUntouched = (when) => {
    expect(
      watches.flatMap((replaced) => replaced()),
      when,
    ).toEqual([])
    expect(sourcesOf(gl.info.programs), when).toBe(sourcesOf([]))
    for (const program of gl.info.programs) expect(sourcesOf(program), when).toBe(plainProgram)
  }

  await scene.rerender(
    lit(SCENE_COMPONENTS.map(({ name, render }) => <group key={name}>{render({})}</group>)),
  )
  expect((await loadedPicture(scene)).count(isDrawn)).toBeGreaterThan(30)
  expect(gl.info.programs.length).toBeGreaterThan(10)
  expectUntouched('drawn')
  await loseAndRestoreBareContext(gl)
  expect(scene.picture().count(isDrawn)).toBeGreaterThan(30)
  expectUntouched('restored')
  expect(context.getError()).toBe(context.NO_ERROR)
  await scene.rerender(null)
  expectUntouched('unmounted')
  // Clears the error of the next test. The `every-component` suite shows that unmounting raises no other.
  gl.forceContextLoss()
})

test('three alone raises a GL error when a geometry from before a lost context is disposed of', async () => {
  const renderer = new WebGLRenderer()
  onTestFinished(() => (renderer.dispose(), renderer.forceContextLoss()))
  const context = renderer.getContext()
  const mesh = new Mesh(new BoxGeometry())
  renderer.render(mesh, new PerspectiveCamera())
  await loseAndRestoreBareContext(renderer)
  renderer.render(mesh, new PerspectiveCamera())
  expect(context.getError()).toBe(context.NO_ERROR)
  mesh.geometry.dispose()
  expect(context.getError()).toBe(context.INVALID_OPERATION)
})
