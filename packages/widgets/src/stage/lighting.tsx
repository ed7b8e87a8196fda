import { useThree } from '@react-three/fiber'
import { type ReactElement, useLayoutEffect } from 'react'
import {
  CompressedCubeTexture,
  type CompressedTextureMipmap,
  DataUtils,
  HalfFloatType,
  MathUtils,
  RGBAFormat,
  Vector3,
} from 'three'
import { useKitFrame } from '#react/base/use-kit-frame.ts'

/** Texels along a face, from the level that a mirror shows to the one that lights matt surfaces. */
const LEVEL_SIZES = [32, 16, 8]
const TINT = [0.97, 0.99, 1.03]

/** A photo studio: a bright ceiling, a dim floor and three tall soft boxes, which `blur` (0..1) melts away. */
function studioLight({ x, y, z }: Vector3, blur: number): number {
  const sky = MathUtils.lerp(MathUtils.smoothstep(y, -0.4, 0.8), 0.42 + 0.4 * y, blur)
  const boxes = Math.max(0, Math.cos(3 * Math.atan2(z, x))) ** 2 * Math.exp(-((y / 0.7) ** 4))
  return 0.2 + 0.45 * sky + 0.7 * MathUtils.lerp(boxes, 0.17, blur)
}

/** Faces are in WebGL's order: +x, −x, +y, −y, +z, −z. */
function faceLevel(face: number, level: number): CompressedTextureMipmap {
  const size = LEVEL_SIZES[level]
  const sign = face % 2 ? -1 : 1
  const data = new Uint16Array(size * size * 4)
  const direction = new Vector3()
  for (let i = 0; i < size * size; i++) {
    const s = (((i % size) + 0.5) / size) * 2 - 1
    const t = ((Math.floor(i / size) + 0.5) / size) * 2 - 1
    if (face < 2) direction.set(sign, -t, -sign * s)
    else if (face < 4) direction.set(s, sign, sign * t)
    else direction.set(sign * s, -t, sign)
    const light = studioLight(direction.normalize(), (level / (LEVEL_SIZES.length - 1)) ** 2)
    for (let c = 0; c < 3; c++) data[i * 4 + c] = DataUtils.toHalfFloat(light * TINT[c])
  }
  return { data, width: size, height: size }
}

let studio: CompressedCubeTexture | undefined

/** It comes with its blurred levels, because three's own filtering takes seconds on a weak GPU. */
function getStudio(): CompressedCubeTexture {
  if (studio) return studio
  const faces = Array.from({ length: 6 }, (_, face) => ({
    width: LEVEL_SIZES[0],
    height: LEVEL_SIZES[0],
    mipmaps: LEVEL_SIZES.map((_, level) => faceLevel(face, level)),
  }))
  // This class takes a list of levels for each face, compressed or not.
  studio = new CompressedCubeTexture(faces, RGBAFormat as never, HalfFloatType)
  return Object.assign(studio, { isPMREMTexture: true, needsUpdate: true })
}

/** Directions only, so that a model is lit alike at any size and place. All viewers share the environment. */
export function Lighting(): ReactElement {
  const scene = useThree((state) => state.scene)
  // An environment of the app's has the place for as long as it is there.
  useKitFrame(() => void (scene.environment ??= getStudio()))
  useLayoutEffect(() => () => void (scene.environment === studio && (scene.environment = null)), [scene])
  return <directionalLight position={[-1, 3, 2]} intensity={1.5} />
}
