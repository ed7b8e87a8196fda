import type { ReactNode } from 'react'
import { Color } from 'three'
import { Bloom, Buildings, GridFloor, Viewer, useKitObject } from 'twinglow'
import { CoatGroup, phaseAt } from 'twinglow/core'

interface SwellOptions {
  /** How far the wave travels. */
  reach: number
  color?: string
}

class SwellCoat extends CoatGroup<SwellOptions> {
  readonly isEndless = true
  readonly uniforms = { $phase: { value: 0 }, $reach: { value: 1 }, $color: { value: new Color() } }
  readonly shader = {
    vertexDeclarations: 'uniform float $phase, $reach; varying float $crest;',
    vertex: `
      float away = length($point.xz) / $reach - (1.4 * $phase - 0.2);
      $crest = 1.0 - smoothstep(0.0, 0.2, abs(away));
      $point.y *= 1.0 + $crest;`,
    declarations: 'uniform vec3 $color; varying float $crest;',
    surface: 'diffuseColor.rgb = mix(diffuseColor.rgb, $color, 0.8 * $crest * $crest);',
    output: 'twGlow += 0.06 * $color * $crest * $crest;',
  }

  setOptions({ reach, color = '#2ef2c8' }: SwellOptions) {
    this.uniforms.$reach.value = reach
    this.uniforms.$color.value.set(color)
    this.requestFrame()
  }

  override update(time: number) {
    super.update(time)
    this.uniforms.$phase.value = phaseAt(time, 5)
    this.requestFrame()
  }

  override glows() {
    return true
  }
}

export function Swell({ children, ...options }: SwellOptions & { children: ReactNode }) {
  const swell = useKitObject(() => new SwellCoat(), options)
  return <primitive object={swell}>{children}</primitive>
}

const town = Array.from({ length: 900 }, (_, i) => [(i % 30) * 20 - 290, Math.floor(i / 30) * 20 - 290])
  .filter(([x, z]) => Math.hypot(x, z) < 280)
  .map(([x, z], i) => {
    const corners = [0, 1, 2, 3].map((turn) => [x + (turn % 3 ? 6 : -6), z + (turn < 2 ? -6 : 6)])
    return { geometry: { type: 'Polygon', coordinates: [corners] }, height: 10 + 22 * Math.sin(i * i) ** 4 }
  })

export default function App() {
  return (
    <Viewer camera={{ position: [370, 410, 530], target: [0, -35, 0] }}>
      <Swell reach={280}>
        <Buildings data={town} />
      </Swell>
      <GridFloor />
      <Bloom />
    </Viewer>
  )
}
