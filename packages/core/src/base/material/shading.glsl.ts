/** From the legend's colour to the output's. `$shading`, 0..1, must be declared before it. */
export const LEGEND_LIGHT_GLSL = /* glsl */ `
// Shading only darkens, by a light that follows the camera, so that no lamp can change a hue.
float $brightness(vec3 viewNormal, float shadow) {
  float key = dot(viewNormal, vec3(-0.38, 0.66, 0.65));
  float sky = dot(viewNormal, viewMatrix[1].xyz);
  float lit = min(1.0, 0.66 + 0.27 * key + 0.13 * sky) * (0.74 + 0.26 * shadow);
  return mix(1.0, lit, $shading);
}

vec3 $toOutput(vec3 srgb) {
  return TW_OUTPUT_IS_SRGB ? srgb : linearToOutputTexel(sRGBTransferEOTF(vec4(srgb, 1.0))).rgb;
}
`
