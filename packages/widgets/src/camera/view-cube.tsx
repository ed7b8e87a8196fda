import { type MouseEvent, type ReactElement, useContext, useLayoutEffect, useRef, useState } from 'react'
import { Matrix4, Vector3 } from 'three'
import type { Messages } from '../config/messages.ts'
import { textStyle } from '../config/theme.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { CompactContext } from '../overlay/compact.ts'
import { type ViewerState, useViewerValue } from '../viewer/viewer-state.ts'

type Triple = [number, number, number]

/** Each face's label, the world direction that it faces, and the one that is up on it. */
const FACES = [
  ['cubeTop', [0, 1, 0], [0, 0, -1]],
  ['cubeFront', [0, 0, 1], [0, 1, 0]],
  ['cubeRight', [1, 0, 0], [0, 1, 0]],
  ['cubeBack', [0, 0, -1], [0, 1, 0]],
  ['cubeLeft', [-1, 0, 0], [0, 1, 0]],
  ['cubeBottom', [0, -1, 0], [0, 0, 1]],
] satisfies [keyof Messages, Triple, Triple][]

/** The share of a face, along each border, that stands for the edge or the corner there. */
const RIM = 0.22

/** CSS has y downwards. */
function toCss(matrix: Matrix4): string {
  const flip = new Matrix4().makeScale(1, -1, 1)
  const { elements } = flip.clone().multiply(matrix).multiply(flip)
  return `matrix3d(${elements.map((element) => Number(element.toFixed(4)))})`
}

interface FaceProps {
  face: (typeof FACES)[number]
  /** CSS pixels. */
  size: number
  onPick: (side: Vector3) => void
}

function Face({ face: [label, facing, upwards], size, onPick }: FaceProps): ReactElement {
  const { palette, messages } = useWidgetLook()
  const [hovered, setHovered] = useState<string>()
  const [normal, up] = [new Vector3(...facing), new Vector3(...upwards)]
  const right = up.clone().cross(normal)
  const placing = new Matrix4().makeBasis(right, up, normal).setPosition(normal.clone().setLength(size / 2))
  const pick = (across: number, down: number) => (event: MouseEvent) => {
    event.stopPropagation()
    onPick(normal.clone().addScaledVector(right, across).addScaledVector(up, -down))
  }
  const zones = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across, down]))
  const tracks = `${RIM * 100}% minmax(0, 1fr) ${RIM * 100}%`
  return (
    <button
      type="button"
      onClick={pick(0, 0)}
      onPointerLeave={() => setHovered(undefined)}
      style={{
        ...textStyle,
        position: 'absolute',
        inset: 0,
        width: size,
        height: size,
        padding: 0,
        fontSize: size / 4.4,
        fontWeight: 600,
        color: palette.text,
        background: `linear-gradient(${palette.panel}, ${palette.panel}), ${palette.halo}`,
        border: `1px solid color-mix(in srgb, ${palette.muted} 60%, transparent)`,
        transform: toCss(placing),
        backfaceVisibility: 'hidden',
        cursor: 'pointer',
        pointerEvents: 'auto',
      }}
    >
      <span>{messages[label]}</span>
      <span
        style={{ position: 'absolute', inset: -1, display: 'grid', gridTemplate: `${tracks} / ${tracks}` }}
      >
        {zones.map(([across, down]) => (
          <span
            key={`${across} ${down}`}
            onClick={pick(across, down)}
            onPointerEnter={() => setHovered(`${across} ${down}`)}
            style={{ background: palette.accent, opacity: hovered === `${across} ${down}` ? 0.45 : 0 }}
          />
        ))}
      </span>
    </button>
  )
}

/** Six buttons that CSS folds into a cube, so it costs no draw and a keyboard can reach it. */
export function ViewCube({ state }: { state: ViewerState }): ReactElement {
  const { messages } = useWidgetLook()
  const stage = useViewerValue(state, () => state.flags.stage)
  const size = useContext(CompactContext) ? 32 : 50
  const cube = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!stage) return
    const turn = (): void => {
      const { matrixWorldInverse } = stage.store.getState().camera
      cube.current!.style.transform = toCss(new Matrix4().extractRotation(matrixWorldInverse))
    }
    turn()
    return stage.drawn.subscribe(turn)
  }, [stage])
  return (
    // The padding holds the corners of a turned cube.
    <div role="group" aria-label={messages.viewCube} style={{ padding: Math.round(size * 0.36) }}>
      <div
        ref={cube}
        style={{ position: 'relative', width: size, height: size, transformStyle: 'preserve-3d' }}
      >
        {FACES.map((face) => (
          <Face key={face[0]} face={face} size={size} onPick={(side) => stage?.rig.lookFrom(side)} />
        ))}
      </div>
    </div>
  )
}
