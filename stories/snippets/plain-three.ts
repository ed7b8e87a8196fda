import { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { FlyLine, TerrainHeatmap } from 'twinglow/core'

/** Draws into the canvas until the returned function is called. `now` gives seconds. */
export default function start(canvas: HTMLCanvasElement, now = () => performance.now() / 1000): () => void {
  const terrain = new TerrainHeatmap()
  terrain.setOptions({
    data: [
      { position: [-6, 0], value: 31 },
      { position: [5, -3], value: 22 },
      { position: [2, 5], value: 15 },
    ],
    interpolation: 'peaks',
    radius: 8,
    isolines: 7,
  })
  const line = new FlyLine()
  line.setOptions({ from: [-6, 3.6, 0], to: [5, 2.5, -3] })

  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true })
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false)
  const camera = new PerspectiveCamera(32, canvas.clientWidth / canvas.clientHeight)
  camera.position.set(0, 18, 32)
  camera.lookAt(0, 0, 0)
  const scene = new Scene().add(terrain, line)
  renderer.setAnimationLoop(() => {
    terrain.update(now())
    line.update(now())
    renderer.render(scene, camera)
  })
  return () => [terrain, line, renderer].forEach((held) => held.dispose())
}
