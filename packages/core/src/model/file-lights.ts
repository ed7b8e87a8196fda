import { Box3, type DirectionalLight, type Light, type Object3D, Vector3 } from 'three'

/** In three's units, where π turns a white surface that faces the light fully white. */
const BURNING_ILLUMINANCE = 2 * Math.PI
/** What Blender's sun of strength 1, which it exports as 683 lux, gives in Blender. */
const EXPOSED_ILLUMINANCE = 1
const NEAREST_LAMP_METRES = 1

/** Makes a loaded file's lights fit to be shown and copied. */
export function prepareLights(scene: Object3D): void {
  const lights = scene.getObjectsByProperty('isLight', true) as Light[]
  if (lights.length === 0) return
  // The loader clones a light that several nodes use, and a clone aims at a target that is in no scene.
  for (const light of lights as DirectionalLight[])
    if (light.target && !light.target.parent) light.target = light.children[0]
  // glTF gives lux and candela and leaves the exposure to the viewer, but the rest of the scene shares ours.
  const illuminance = illuminanceOf(scene)
  if (illuminance > BURNING_ILLUMINANCE)
    for (const light of lights) light.intensity *= EXPOSED_ILLUMINANCE / illuminance
}

/** An estimate: all suns, and the brightest lamp as it lights the model's floor or its nearest side. */
function illuminanceOf(scene: Object3D): number {
  const bounds = new Box3().setFromObject(scene)
  const place = new Vector3()
  let [suns, lamp] = [0, 0]
  scene.traverseVisible((node) => {
    const { isLight, intensity, color } = node as Light
    if (!isLight) return
    const strength = intensity * Math.max(color.r, color.g, color.b)
    if ('isDirectionalLight' in node) return void (suns += strength)
    node.getWorldPosition(place)
    const distance = Math.max(bounds.distanceToPoint(place), place.y - bounds.min.y, NEAREST_LAMP_METRES)
    lamp = Math.max(lamp, strength / distance ** 2)
  })
  return suns + lamp
}
