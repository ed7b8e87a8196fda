import { BackSide } from 'three'
import * as kit from 'twinglow'
import { bridgeReadings } from '../../../stories/support/bridge.ts'
import { type Case, quiet } from './case.tsx'

export const [BRIDGE, GRANARY, HALL] = ['bridge', 'granary', 'data-hall'].map((name) => `/models/${name}.glb`)
const CLIP = '/video/ripple.webm'

const video = {
  changesWith: [{ props: { src: null }, changes: { poster: '/video/ripple.jpg' } }],
  unseen: { muted: false, loop: false },
  sources: ['/video/missing.webm', `${CLIP}?again`],
}

/** Components whose pictures arrive by themselves. */
export const LOADING: Case[] = [
  {
    name: 'HeatmapModel with src',
    render: (props) => (
      <kit.HeatmapModel src={BRIDGE} data={bridgeReadings()} scale={0.025} {...quiet} {...props} />
    ),
    changes: {
      src: GRANARY,
      colors: 'magma',
      hide: () => true,
      exclude: () => true,
      ghost: true,
      xray: true,
      cutaway: { x: 0 },
    },
    unseen: { fetcher: (url, init) => fetch(url, init) },
    sources: [HALL, GRANARY],
    hasEdges: true,
  },
  {
    name: 'VideoBackground',
    render: (props) => <kit.VideoBackground src={CLIP} {...props} />,
    changes: { src: null, blending: 'additive', opacity: 0.5, visible: false },
    ...video,
    unseen: { ...video.unseen, fit: 'contain' },
    isOverlay: true,
  },
  {
    name: 'VideoMaterial',
    render: (props) => (
      <mesh rotation-x={-1}>
        <planeGeometry args={[7, 4]} />
        <kit.VideoMaterial src={CLIP} {...props} />
      </mesh>
    ),
    changes: {
      src: null,
      fit: 'contain',
      blending: 'normal',
      opacity: 0.5,
      color: 'red',
      flipY: false,
      side: BackSide,
    },
    ...video,
  },
]
