import { type ReactElement, useState } from 'react'
import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshStandardMaterial } from 'three'
import { seededRandom } from '../support/random.ts'

const LOTS = 26

function buildBlocks(): InstancedMesh {
  const random = seededRandom(7)
  const blocks = new InstancedMesh(
    new BoxGeometry().translate(0, 0.5, 0),
    new MeshStandardMaterial({ roughness: 0.7 }),
    LOTS ** 2,
  )
  blocks.count = 0
  for (let lot = 0; lot < LOTS ** 2; lot++) {
    const [column, row] = [lot % LOTS, Math.floor(lot / LOTS)]
    const [x, z] = [column, row].map((index) => (index - (LOTS - 1) / 2) * 20)
    const away = Math.hypot(x, z)
    if (column % 5 === 0 || row % 4 === 0 || away > 245 || random() < 0.1) continue
    const height = 6 + 14 * random() + 130 * random() ** 3 * Math.exp(-((away / 130) ** 2))
    blocks.setMatrixAt(
      blocks.count,
      new Matrix4().makeScale(10 + 6 * random(), height, 10 + 6 * random()).setPosition(x, 0, z),
    )
    blocks.setColorAt(blocks.count++, new Color().setHSL(0.62, 0.6, 0.06 + 0.06 * random()))
  }
  return blocks
}

/** A simulated town, 500 m across: one instanced mesh on a round plot. */
export function Town(): ReactElement {
  const [blocks] = useState(buildBlocks)
  return (
    <>
      <primitive object={blocks} />
      <mesh rotation-x={-Math.PI / 2}>
        <circleGeometry args={[265, 96]} />
        <meshStandardMaterial color="#161f31" roughness={1} />
      </mesh>
    </>
  )
}
