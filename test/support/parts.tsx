import { createRef } from 'react'
import { Model, Parts } from 'twinglow'
import { PUMPS, glbUrl } from './models.tsx'
import { fromAbove, mountScene } from './scene.tsx'

export const NAMES = Object.keys(PUMPS)
export const STATES = {
  red: '#f00',
  blue: '#00f',
  alarm: { color: '#f00', pulse: true },
  none: 'transparent',
}

/** The three ways to give a model. Only the first is batched. */
export const SOURCES = {
  src: async (root) => ({ src: await glbUrl(root) }),
  object: async (object) => ({ object }),
  children: async (root) => ({ children: <primitive object={root} /> }),
}

/** A model with `<Parts>` in it, seen from above at 8 pixels to the unit. `parts` holds the layer's props, and `more` other layers. */
export async function mountParts(first, { Component = Model, beside = null, ...options } = {}) {
  const [model, layer] = [createRef(), createRef()]
  const element = (changes) => {
    const { parts, children, more, ...props } = { ...first, ...changes }
    return (
      <>
        <Component ref={model} {...props}>
          {children}
          {parts && <Parts ref={layer} states={STATES} shading={0} {...first.parts} {...parts} />}
          {more}
        </Component>
        {beside}
      </>
    )
  }
  const scene = await mountScene(element(), { ...fromAbove(16), flat: true, ...options })
  await scene.until(() => first.children || model.current?.model)
  return {
    scene,
    model: model.current,
    layer,
    change: (changes) => scene.rerender(element(changes)),
    colors(points = Object.values(PUMPS)) {
      const picture = scene.picture()
      return points.map((point) => picture.at(...scene.project(point)))
    },
    draws: () => (scene.picture(), scene.state.gl.info.render.calls),
  }
}
