import { Deck, type DeckProps } from '@deck.gl/core'
import type { Bench } from '../harness.ts'

/** Draws now, with these layers if given, and waits for the GPU. */
export type DrawDeck = (layers?: DeckProps['layers']) => Promise<void>

/** Runs `measure` on each back end of deck.gl that this browser has, and returns the faster one's figure. */
export async function fastestDeck(
  bench: Bench,
  props: DeckProps,
  measure: (draw: DrawDeck) => Promise<number>,
): Promise<[string, number]> {
  const results: [string, number][] = []
  for (const type of (await navigator.gpu?.requestAdapter()) ? ['webgl', 'webgpu'] : ['webgl']) {
    const canvas = document.body.appendChild(document.createElement('canvas'))
    const deviceProps = { type, webgl: { antialias: false } }
    const errors: Error[] = []
    const deck = await new Promise<Deck>((ready) => {
      const size = { width: bench.width, height: bench.height, useDevicePixels: false }
      const made = new Deck({
        ...props,
        ...size,
        canvas,
        deviceProps,
        onError: (error) => errors.push(error),
        onLoad: () => ready(made),
      })
    })
    await new Promise(requestAnimationFrame)
    deck.animationLoop.stop()
    const figure = await measure(async (layers) => {
      if (layers) deck.setProps({ layers })
      deck.layerManager.updateLayers()
      deck.redraw('benchmark')
      deck.device.submit()
      if (type === 'webgl') bench.finish(deck.device.gl)
      else await deck.device.handle.queue.onSubmittedWorkDone()
    })
    if (errors.length > 0)
      bench.print(`| deck.gl failed on ${type}: ${errors[0].message.slice(0, 80)} | | | | |`)
    else results.push([`deck.gl, ${type}`, figure])

    deck.finalize()
    canvas.remove()
  }
  return results.reduce((a, b) => (b[1] < a[1] ? b : a))
}
