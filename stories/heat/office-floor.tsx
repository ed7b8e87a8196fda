import type { ReactElement } from 'react'

/** From and to, as x and z in metres. Gaps are doorways. */
const WALLS = [
  [-8, -5, 8, -5],
  [-8, 5, 8, 5],
  [-8, -5, -8, 5],
  [8, -5, 8, 5],
  [-8, -0.8, -4.4, -0.8],
  [-3.4, -0.8, 1.4, -0.8],
  [2.4, -0.8, 6.2, -0.8],
  [7.2, -0.8, 8, -0.8],
  [-8, 1, -6.8, 1],
  [-5.8, 1, 3.2, 1],
  [4.2, 1, 8, 1],
  [-2.6, -5, -2.6, -0.8],
  [3.2, -5, 3.2, -0.8],
  [-1, 1, -1, 5],
]

/** Simulated °C. The server room runs hot, and its sensor hangs on the wall that it shares with an office. */
export const officeSensors = [
  { id: 'Server room', position: [2.8, 0.9, -3.2], value: 34 },
  { id: 'Office', position: [6.8, 0.9, -3.6], value: 21 },
  { id: 'Workshop', position: [-6, 0.9, -3], value: 24.5 },
  { id: 'Cold store', position: [-1.6, 0.9, 3.4], value: 12 },
  { id: 'Lounge', position: [6, 0.9, 3.4], value: 22.5 },
  { id: 'Corridor', position: [-2, 0.9, 0.1], value: 20 },
]

/** An office floor of 16 × 10 m with low walls 12 cm thick. */
export function OfficeFloor(): ReactElement {
  return (
    <>
      <mesh position-y={-0.1}>
        <boxGeometry args={[16.12, 0.2, 10.12]} />
        <meshStandardMaterial color="#566074" />
      </mesh>
      {WALLS.map(([x1, z1, x2, z2], i) => (
        <mesh key={i} position={[(x1 + x2) / 2, 0.6, (z1 + z2) / 2]}>
          <boxGeometry args={[x2 - x1 + 0.12, 1.2, z2 - z1 + 0.12]} />
          <meshStandardMaterial color="#d5dae3" />
        </mesh>
      ))}
    </>
  )
}
