// The rows, shapes and meshes that the table of components draws.
import { DataTexture } from 'three'

export const rows = Array.from({ length: 40 }, (_, i) => ({
  id: i,
  position: [Math.sin(i * i) * 3, (i % 5) / 4, Math.cos(i * 7) * 3],
  value: 10 + ((i * 7) % 20),
  text: `T${i}`,
}))
export const fewer = rows.slice(0, 9)
export const map = Object.assign(new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 90]), 2, 1), {
  needsUpdate: true,
})
export const square = (half: number) => ({
  type: 'Polygon',
  coordinates: [
    [
      [-half, -half],
      [half, -half],
      [half, half],
      [-half, half],
      [-half, -half],
    ],
  ],
})
export const plots = [-3, 0.5].map((left, value) => ({
  type: 'Feature',
  properties: { height: 2 + value },
  geometry: {
    type: 'Polygon',
    coordinates: [
      [
        [left, -2],
        [left + 2.5, -2],
        [left + 2.5, 2],
        [left, 2],
        [left, -2],
      ],
    ],
  },
}))
export const route = [
  [-3, 0.5, 2],
  [0, 0.5, 2],
  [0, 1.5, -2],
  [3, 0.5, -2],
]

export const blocks = (
  <>
    <mesh name="Floor" position-y={-0.1} receiveShadow>
      <boxGeometry args={[7, 0.2, 7]} />
      <meshStandardMaterial color="#667" />
    </mesh>
    <mesh name="Tower" position={[1, 1, 0]} castShadow>
      <boxGeometry args={[1, 2, 4]} />
      <meshStandardMaterial color="#aab" />
    </mesh>
  </>
)
