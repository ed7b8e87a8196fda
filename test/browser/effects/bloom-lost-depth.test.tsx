import { WebGLRenderer } from 'three'
import { Bloom, Glow } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { Tile, lightAt } from '../../support/effects.tsx'
import { fromAbove, mountScene } from '../../support/scene.tsx'

/** Makes one of a context's calls leave `depth` in the canvas's depth buffer, as a tiled GPU may. */
function wipeDepthAt(gl, name, depth) {
  const call = gl[name].bind(gl)
  gl[name] = (...args) => {
    if (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) === null) {
      const mask = gl.getParameter(gl.DEPTH_WRITEMASK)
      gl.depthMask(true)
      gl.clearBufferfv(gl.DEPTH, 0, [depth])
      gl.depthMask(mask)
    }
    return call(...args)
  }
}

async function mountLamps({ spoil = () => {}, threshold = undefined, autoClear = true }) {
  const drawn = vi.fn()
  const gl = ({ canvas }) => {
    const context = canvas.getContext('webgl2', { antialias: true })
    spoil(context)
    return Object.assign(new WebGLRenderer({ canvas, context }), { autoClear })
  }
  const scene = await mountScene(
    <>
      <color attach="background" args={['black']} />
      <Glow>
        <Tile position={[-4, 0, 0]} color="red" />
        <Tile position={[4, -1, 0]} color="red" side={1.6} />
      </Glow>
      <Tile position={[4, 0, 0]} color="#333" onBeforeRender={drawn} />
      <Bloom threshold={threshold} />
    </>,
    { ...fromAbove(16), gl },
  )
  const picture = scene.picture()
  drawn.mockClear()
  expect(scene.picture().differences(picture)).toBe(0)
  const redAt = (x) => lightAt(scene, [x, 0, 0], picture)[0]
  return { picture, draws: drawn.mock.calls.length, halos: [redAt(-5.3) > 15, redAt(5.3) > 0] }
}

test.each([
  ['copyTexSubImage2D', 1, {}],
  ['copyTexSubImage2D', 0, { threshold: 0.6 }],
  ['bindFramebuffer', 1, { autoClear: false }],
])('where %s leaves a depth of %i, only what is seen glows (%o)', async (call, depth, options) => {
  const kept = await mountLamps(options)
  expect(kept).toMatchObject({ draws: 1, halos: [true, false] })
  const lost = await mountLamps({ ...options, spoil: (gl) => wipeDepthAt(gl, call, depth) })
  expect(lost.draws).toBe(2)
  expect(lost.picture.differences(kept.picture)).toBe(0)
})
