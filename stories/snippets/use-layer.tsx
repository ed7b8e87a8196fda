import { useState } from 'react'
import { BufferAttribute, Color, CylinderGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three'
import { Bloom, GridFloor, type LayerProps, Legend, Viewer, useLayer } from 'twinglow'
import { PointLayer, type PointLayerOptions, declareRole } from 'twinglow/core'

// The top shows exactly the row's colour, and the sides darken towards the ground.
const prism = new CylinderGeometry(0.5, 0.5, 1, 6).translate(0, 0.5, 0).toNonIndexed()
prism.computeVertexNormals()
const { normal, position } = prism.attributes
const lightAt = (i: number) => (normal.getY(i) || 0.4 + 0.3 * normal.getX(i)) * (0.1 + 0.9 * position.getY(i))
const shades = Float32Array.from({ length: position.count * 3 }, (_, at) => lightAt(Math.floor(at / 3)))
prism.setAttribute('color', new BufferAttribute(shades, 3))
const material = new MeshBasicMaterial({ vertexColors: true, toneMapped: false })

class PillarLayer<Row> extends PointLayer<Row> {
  private mesh = new InstancedMesh(prism, material, 0)

  protected paint() {
    const { count } = this.dataset.rows
    if (count !== this.mesh.count) {
      this.mesh.removeFromParent().dispose()
      this.mesh = new InstancedMesh(prism, material, count)
      declareRole(this.mesh, { glows: true })
      this.body.add(this.mesh)
    }
    const [matrix, color, white] = [new Matrix4(), new Color(), new Color('white')]
    for (let row = 0; row < count; row++) {
      if (!this.isDrawn(row)) matrix.makeScale(0, 0, 0)
      else matrix.makeScale(1, 0.2 + 4 * (this.shareAt(row) || 0), 1).setPosition(this.positionAt(row))
      const highlight = row === this.selectedIndex ? 0.8 : row === this.hoveredIndex ? 0.25 : 0
      this.mesh.setMatrixAt(row, matrix)
      this.mesh.setColorAt(row, this.colorAt(row, color.set('steelblue')).lerp(white, highlight))
    }
    this.mesh.instanceMatrix.needsUpdate = true
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true
    this.mesh.computeBoundingSphere()
  }

  override dispose() {
    super.dispose()
    this.mesh.dispose()
  }
}

export function Pillars<Row>(props: LayerProps<Row, PointLayerOptions<Row>>) {
  return <primitive {...useLayer(() => new PillarLayer<Row>(), props)} />
}

// Simulated loads on a honeycomb.
const cells = Array.from({ length: 289 }, (_, i) => [(i % 17) - 8, Math.floor(i / 17) - 8])
  .map(([column, line]) => [column + line / 2, line * 0.866])
  .filter(([x, z]) => Math.hypot(x, z) < 7)
  .map(([x, z], i) => {
    const value = 20 + 70 * Math.exp(-((x + 2) ** 2 + (z + 2) ** 2) / 9) + 12 * Math.sin(x) * Math.cos(z)
    return { id: `Cell ${i + 1}`, name: `Cell ${i + 1}`, position: [x, z], value }
  })

export default function App() {
  const [selected, select] = useState<string>()
  return (
    <Viewer>
      <Pillars data={cells} unit="kW" selected={selected} onSelect={select} />
      <Legend title="Load" />
      <GridFloor />
      <Bloom intensity={0.25} />
    </Viewer>
  )
}
