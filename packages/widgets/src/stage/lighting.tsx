import type { ReactElement } from 'react'
import {
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  RGBAFormat,
} from 'three'

const WIDTH = 64
const HEIGHT = 32

let studio: DataTexture | undefined

/** A photo studio: a bright ceiling, a dim floor and three tall soft boxes. All viewers share it. */
function getStudio(): DataTexture {
  if (studio) return studio
  const texels = new Uint16Array(WIDTH * HEIGHT * 4)
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const up = ((Math.floor(i / WIDTH) + 0.5) / HEIGHT) * 2 - 1
    const around = ((i % WIDTH) / WIDTH) * 2 * Math.PI
    const softBox = Math.max(0, Math.cos(3 * around)) ** 2 * Math.exp(-((up / 0.5) ** 4))
    const light = 0.2 + 0.45 * MathUtils.smoothstep(up, -0.3, 0.7) + 0.7 * softBox
    texels.set([light * 0.97, light * 0.99, light * 1.03, 1].map(DataUtils.toHalfFloat), i * 4)
  }
  studio = new DataTexture(texels, WIDTH, HEIGHT, RGBAFormat, HalfFloatType, EquirectangularReflectionMapping)
  studio.magFilter = studio.minFilter = LinearFilter
  studio.needsUpdate = true
  return studio
}

/** Directions only, so that a model is lit alike at any size and place. */
export function Lighting(): ReactElement {
  return (
    <>
      <primitive object={getStudio()} attach="environment" />
      <directionalLight position={[-1, 3, 2]} intensity={1.5} />
    </>
  )
}
