import { CHUNKS } from '../../base/material/composer.ts'

// A line's fragments know their place in time: `vRuns` is how many runs ago the first head passed them.
// The last three are constant, but `flat` would make browsers on Apple's GPUs rewrite the indices of every draw.
const VARYINGS = /* glsl */ `
varying vec2 vAcross;
varying float vRuns;
varying float vRunLimit;
varying vec4 vLight;
varying vec4 vTrack;
#ifdef TUBE
varying vec3 vTubeNormal;
varying vec3 vToEye;
#endif
`

/** Vertex code that lines and trails share. */
export const RIBBON_GLSL = /* glsl */ `
${CHUNKS.vertexDeclarations}
${VARYINGS}
uniform vec2 halfViewport;
uniform float pixelRatio;
uniform float worldScale;
uniform bool widthInPixels;

// Half a width in device pixels, times clip w. That is linear along a line, even behind the camera.
float halfWidthAt(float width, float w) {
  return 0.5 * width * (widthInPixels ? pixelRatio * w : worldScale * projectionMatrix[1][1] * halfViewport.y);
}

// A vertex exactly beside the eye has w = 0, and some rasterisers then lose its whole triangle.
vec4 toView(vec3 point) {
  vec4 view = modelViewMatrix * vec4(point, 1.0);
  float margin = 1e-4 * (abs(view.x) + abs(view.y));
  if (abs(view.z) < margin) view.z = margin;
  return view;
}

// Moves a clip position sideways on screen, to the edge of the ribbon and half a pixel more.
vec4 widen(vec4 center, vec3 viewTangent, float halfWidth, float side) {
  vec4 along = projectionMatrix * vec4(viewTangent, 0.0);
  vec2 direction = (along.xy * center.w - center.xy * along.w) * halfViewport;
  float size = max(abs(direction.x), abs(direction.y));
  direction = size > 0.0 ? normalize(direction / size) : vec2(1.0, 0.0);
  float reach = side * (halfWidth + 0.5 * center.w);
  vAcross = vec2(reach, halfWidth);
  center.xy += vec2(-direction.y, direction.x) * reach / halfViewport;
  return center;
}

// Sets gl_Position to one edge of a ribbon through a point, and returns the point in view space.
vec4 placeRibbon(vec3 point, vec3 heading, float width, float side) {
  vec4 view = toView(point);
  vec4 center = projectionMatrix * view;
  gl_Position = widen(center, mat3(modelViewMatrix) * heading, halfWidthAt(width, center.w), side);
  return view;
}
`

export const LIGHT_FRAGMENT = /* glsl */ `
${CHUNKS.fragmentDeclarations}
${VARYINGS}
uniform float litLength;
uniform bool isPulse;
uniform bool glowPass;
uniform float glow;
// How far a default colour may gain green where it is brightest, 0..1. A colour that was asked for is left true.
uniform float sheen;
#ifdef MAPPED
uniform sampler2D pattern;
uniform bool tintsPattern;
#endif

void main() {
  vec4 diffuseColor = vLight;
  #ifdef TUBE
    float coverage = vAcross.y;
    float across = vAcross.x;
  #else
    vec2 pixels = vAcross * gl_FragCoord.w;
    float coverage = max(0.0, min(pixels.x + 0.5, pixels.y) - max(pixels.x - 0.5, -pixels.y));
    float across = pixels.x / max(pixels.y, 1e-6);
  #endif

  #ifdef MAPPED
    // Here vRuns counts tiles. The gradients are given so that the seam between tiles picks no other mip level.
    vec2 uv = vec2(vRuns, 0.5 + 0.5 * across);
    vec4 texel = textureGrad(pattern, vec2(fract(uv.x), clamp(uv.y, 0.0, 1.0)), dFdx(uv), dFdy(uv));
    diffuseColor = texel * vec4(tintsPattern ? vLight.rgb : vec3(1.0), vLight.a);
  #else
    float behind = fract(vRuns);
    float level = max(0.0, 1.0 - behind / litLength);
    if (isPulse) {
      level = smoothstep(0.0, 0.5, min(level, 1.0 - level));
    } else {
      // The tail fades, and the head's front edge is one pixel soft.
      level *= level * (2.0 - level) * min(1.0, behind / max(fwidth(vRuns), 1e-9));
    }
    diffuseColor.rg += vec2(0.02, 0.27) * (sheen * level * level);
    diffuseColor.a *= vRuns >= 0.0 && vRuns < vRunLimit ? level : 0.0;
  #endif
  ${CHUNKS.fragmentStart}

  float lit = diffuseColor.a;
  float track = glowPass ? 0.0 : vTrack.a * (1.0 - lit);
  float alpha = lit + track;
  vec3 color = mix(vTrack.rgb, diffuseColor.rgb, lit / max(alpha, 1e-6));
  #ifdef TUBE
    // Lit from the viewer, so that a tube reads as round under any lights, or none.
    float facing = abs(dot(normalize(vTubeNormal), normalize(vToEye)));
    color *= 0.3 + 0.7 * facing * facing;
  #endif
  if (glowPass) {
    color *= max(glow, 1.0);
    alpha *= min(glow, 1.0);
  }
  gl_FragColor = vec4(color, alpha * coverage);
  ${CHUNKS.fragmentEnd}
}
`
