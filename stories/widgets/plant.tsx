import type { ReactElement } from 'react'

const TANKS = [-3.2, -1.1, 1]

/** A small plant of plain fiber meshes: steel tanks, a pipe, a hall and a gas holder. */
export function Plant(): ReactElement {
  return (
    <group>
      <mesh position={[0, -0.1, 0]}>
        <boxGeometry args={[10, 0.2, 6]} />
        <meshStandardMaterial color="#566173" roughness={0.9} />
      </mesh>
      {TANKS.map((x, i) => (
        <mesh key={x} name={`Tank ${i + 1}`} position={[x, 1.5, -1.4]}>
          <capsuleGeometry args={[0.8, 1.6, 12, 40]} />
          <meshStandardMaterial color="#dfe5ec" metalness={1} roughness={0.28} />
        </mesh>
      ))}
      <mesh name="Pipe" position={[-0.4, 0.5, -0.2]} rotation-z={Math.PI / 2}>
        <cylinderGeometry args={[0.12, 0.12, 7, 20]} />
        <meshStandardMaterial color="#e89a3c" metalness={0.6} roughness={0.35} />
      </mesh>
      <mesh name="Hall" position={[-1.8, 0.55, 1.6]}>
        <boxGeometry args={[4.4, 1.1, 1.7]} />
        <meshStandardMaterial color="#d9dee6" roughness={0.7} />
      </mesh>
      <mesh name="Gas holder" position={[3.3, 1.15, 0.9]}>
        <sphereGeometry args={[1.2, 48, 24]} />
        <meshStandardMaterial color="#3f8fe0" roughness={0.35} />
      </mesh>
    </group>
  )
}
