import type { Mesh, MeshBasicMaterial, Object3D, ShaderMaterial } from 'three'

// The helpers of three and drei declare no role, and the kit imports neither, so they are known by their shape.

/** A group of a plane and of the camera that renders the plane's texture. */
function isContactShadow({ children }: Object3D): boolean {
  if (children.length !== 2 || children[1].type !== 'OrthographicCamera') return false
  return Boolean(
    ((children[0] as Mesh).material as MeshBasicMaterial | undefined)?.map?.isRenderTargetTexture,
  )
}

/** A transform gizmo or a contact shadow. It serves the content: it is never framed, and takes no paint. */
export function isAccessory(object: Object3D): boolean {
  // Most objects are leaves, and this is asked of each in every frame.
  if (object.children.length === 0) return false
  return 'isTransformControls' in object || 'isTransformControlsRoot' in object || isContactShadow(object)
}

/** A grid, axes, a sky, stars, or the sketch of a light or a camera. It is framed only where there is nothing else. */
export function isScenery(object: Object3D): boolean {
  if (object.type.endsWith('Helper')) return true
  const uniforms = ((object as Mesh).material as ShaderMaterial | undefined)?.uniforms
  if (!uniforms) return false
  const isStars = object.type === 'Points' && 'fade' in uniforms && Object.keys(uniforms).length === 2
  return 'infiniteGrid' in uniforms || 'rayleigh' in uniforms || isStars
}
