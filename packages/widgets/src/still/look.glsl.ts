import type { CoatShader } from '#core/base/material/coat.ts'
import { SURFACES_GLSL } from '#core/base/material/kept-surfaces.ts'

/** Writes a texel of a shape target. */
export const SHAPE_SHADER: CoatShader = {
  declarations: 'uniform vec2 $traits;',
  output: /* glsl */ `
    vec3 folded = twNormal / dot(abs(twNormal), vec3(1.0));
    if (folded.z < 0.0) folded.xy = (1.0 - abs(folded.yx)) * (step(0.0, folded.xy) * 2.0 - 1.0);
    gl_FragColor = vec4(folded.xy * 0.5 + 0.5, $traits);
    return;`,
}

const PICTURE_GLSL = /* glsl */ `
${SURFACES_GLSL}
// Of the picture, in pixels.
uniform vec2 size;
// The pixels along one texel of the occlusion, and those that it reaches.
uniform float stride;
uniform float reach;

ivec2 inPicture(vec2 pixel) {
  return ivec2(clamp(pixel, vec2(0.0), size - 1.0));
}

vec3 positionAt(ivec2 pixel) {
  return viewPositionAt((vec2(pixel) + 0.5) / size, texelFetch(depths, pixel, 0).r);
}

bool hasPerspective() {
  return unproject[2][3] != 0.0;
}

// The length that a pixel covers there.
float pixelAt(vec3 position) {
  return 2.0 * unproject[1][1] / size.y * (hasPerspective() ? -position.z : 1.0);
}

// A depth for one byte. It counts in reaches, and starts over after eight.
float levelOf(vec3 position) {
  float depth = hasPerspective() ? log(-position.z) : -position.z;
  return fract(depth / (8.0 * reach * 2.0 * unproject[1][1] / size.y));
}

// Whether two texels of occlusion are on one surface, 0..1. Each has the normal and the level after the occlusion itself.
float kinship(vec4 a, vec4 b) {
  float apart = abs(fract(a.w - b.w + 0.5) - 0.5) * 8.0;
  return max(0.0, 1.0 - 1.2 * apart) * max(0.0, 1.0 - 6.0 * distance(a.yz, b.yz));
}
`

/** Looks around each texel, along a spiral that is turned differently at each of 4 × 4 neighbours. */
export const OCCLUSION_FRAGMENT = /* glsl */ `
${PICTURE_GLSL}
const int TAPS = 10;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  ivec2 pixel = inPicture(gl_FragCoord.xy * stride);
  vec2 folded = texelFetch(shapes, pixel, 0).xy;
  vec3 normal = unfold(folded);
  vec3 position = positionAt(pixel);
  float radius = reach * pixelAt(position);
  float variant = float((texel.x & 3) * 4 + (texel.y & 3));
  float turn = variant * 2.3999632;
  vec2 heading = vec2(cos(turn), sin(turn));
  float hidden = 0.0;
  for (int tap = 0; tap < TAPS; tap++) {
    float share = (float(tap) + (variant + 0.5) / 16.0) / float(TAPS);
    vec3 toward = positionAt(inPicture(vec2(pixel) + 0.5 + heading * (1.5 + reach * share * sqrt(share)))) - position;
    float away = max(length(toward), 1e-4 * radius);
    // What is far in front is another object, which casts no halo. A pixel's worth is taken off for the depth's margin.
    float rise = (dot(normal, toward) - radius / reach) / away;
    hidden += max(0.0, rise - 0.1) * clamp(2.0 - away / (1.25 * radius), 0.0, 1.0);
    heading = mat2(-0.7373688, 0.6754904, -0.6754904, -0.7373688) * heading;
  }
  gl_FragColor = vec4(3.0 * hidden / float(TAPS), folded, levelOf(position));
}
`

/** Takes the mean of the 4 × 4 variants, on each surface by itself. */
export const SMOOTH_FRAGMENT = /* glsl */ `
${PICTURE_GLSL}
uniform sampler2D occlusion;

void main() {
  ivec2 last = textureSize(occlusion, 0) - 1;
  vec4 own = texelFetch(occlusion, ivec2(gl_FragCoord.xy), 0);
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; i++) {
    vec4 other = texelFetch(occlusion, clamp(ivec2(gl_FragCoord.xy) + ivec2(i & 3, i >> 2) - 2, ivec2(0), last), 0);
    sum += kinship(own, other) * vec2(other.x, 1.0);
  }
  gl_FragColor = vec4(sum.x / sum.y, own.yzw);
}
`

/** Red is how much darker a surface gets, and green the opacity of the shadow on the ground. */
export const LOOK_FRAGMENT = /* glsl */ `
${PICTURE_GLSL}
uniform sampler2D occlusion;
uniform sampler2D ground;
// From view space to the ground's map, which lies at y = 0 and from 0 to 1 in x and z.
uniform mat4 toGround;
// In pixels.
uniform float lineWidth;
// The fog's near and far, or else its density.
uniform vec3 fog;
const float MOST_OCCLUSION = 0.48;
const float MOST_EDGE = 0.28;

// How much of a surface at this depth shows through three's fog.
float clarityAt(float depth) {
  return fog.y > fog.x ? 1.0 - smoothstep(fog.x, fog.y, depth) : exp(-fog.z * fog.z * depth * depth);
}

float occlusionAt(vec4 own) {
  vec2 place = gl_FragCoord.xy / stride;
  vec2 sum = vec2(0.0, 1e-3);
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(i & 1, i >> 1);
    vec4 other = texelFetch(occlusion, min(ivec2(place + corner), textureSize(occlusion, 0) - 1), 0);
    vec2 nearness = 1.0 - abs(fract(place) - corner);
    sum += (0.02 + nearness.x * nearness.y) * kinship(own, other) * vec2(other.x, 1.0);
  }
  return sum.x / sum.y;
}

// A step off the surface's plane, or a crease of over 50°. The facets of an eight-sided pipe are none.
float breakAt(vec2 offset, vec3 position, vec3 normal) {
  ivec2 pixel = inPicture(gl_FragCoord.xy + offset);
  float crease = smoothstep(0.36, 0.55, 1.0 - dot(normal, unfold(texelFetch(shapes, pixel, 0).xy)));
  float gap = abs(dot(normal, positionAt(pixel) - position)) / (pixelAt(position) * length(offset));
  return max(crease, smoothstep(2.0, 4.0, gap));
}

// A groove narrower than the line is not one, or fine detail would turn black.
float edgeTowards(vec2 offset, vec3 position, vec3 normal) {
  return min(breakAt(offset, position, normal), 2.0 * breakAt(2.0 * offset, position, normal));
}

float shadowAt(vec2 place) {
  vec3 start = viewPositionAt(place, 0.0);
  vec3 heading = hasPerspective() ? start : vec3(0.0, 0.0, -1.0);
  vec3 near = (toGround * vec4(start, 1.0)).xyz;
  vec3 ray = mat3(toGround) * heading;
  if (near.y <= 0.0 || ray.y >= 0.0) return 0.0;
  float along = -near.y / ray.y;
  return textureLod(ground, (near + ray * along).xz, 0.0).b * clarityAt(-(start + heading * along).z);
}

void main() {
  vec4 shape = texelFetch(shapes, ivec2(gl_FragCoord.xy), 0);
  vec3 normal = unfold(shape.xy);
  vec3 position = positionAt(ivec2(gl_FragCoord.xy));
  float edge = max(edgeTowards(vec2(lineWidth, 0.0), position, normal), edgeTowards(vec2(0.0, lineWidth), position, normal));
  float lit = (1.0 - MOST_OCCLUSION * occlusionAt(vec4(0.0, shape.xy, levelOf(position)))) * (1.0 - MOST_EDGE * edge);
  gl_FragColor = vec4((1.0 - lit) * shape.z * clarityAt(-position.z), shadowAt(gl_FragCoord.xy / size), 0.0, 1.0);
}
`

/** Blurs along one axis: red a little and green a lot. Blue is the shadow that the two make. */
export const GROUND_FRAGMENT = /* glsl */ `
uniform sampler2D source;
uniform highp sampler2D depths;
uniform vec2 axis;
uniform bool isShapes;
// From a depth to a height over the ground, in sides of the map: a factor and a term.
uniform vec2 toHeight;
varying vec2 vUv;

// What touches the ground has a sharp shadow and a soft one. What is high above it has only a faint, soft one.
vec2 castAt(vec2 place) {
  float height = textureLod(depths, place, 0.0).r * toHeight.x + toHeight.y;
  return 1.0 - vec2(smoothstep(0.01, 0.04, height), 0.7 * smoothstep(0.0, 0.3, height));
}

void main() {
  vec2 sum = vec2(0.0);
  vec2 total = vec2(0.0);
  for (float i = -14.0; i <= 14.0; i++) {
    vec2 place = vUv + axis * i / vec2(textureSize(source, 0));
    vec4 texel = textureLod(source, place, 0.0);
    vec2 weight = exp(-0.5 * i * i / vec2(1.7 * 1.7, 5.5 * 5.5));
    sum += weight * (isShapes ? step(0.002, texel.b) * castAt(place) : texel.rg);
    total += weight;
  }
  sum /= total;
  // It ends within the map, whatever stands at its rim.
  vec2 inside = smoothstep(0.01, 0.08, min(vUv, 1.0 - vUv));
  gl_FragColor = vec4(sum, dot(sum, vec2(0.36, 0.28)) * inside.x * inside.y, 1.0);
}
`

/** Lays a kept picture on the canvas. Its colours are premultiplied. */
export const LAY_FRAGMENT = /* glsl */ `
uniform sampler2D colors;
uniform highp sampler2D depths;
uniform highp sampler2D solidDepths;
uniform sampler2D look;
uniform float strength;
// The shadow is a little blue, as one under a sky is.
const vec3 SHADOW = vec3(0.01, 0.02, 0.06);

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  #ifdef HAS_COLORS
    gl_FragColor = texelFetch(colors, pixel, 0);
  #else
    gl_FragColor = vec4(0.0);
  #endif
  #ifdef HAS_LOOK
    vec2 shade = texelFetch(look, pixel, 0).rg * strength;
    gl_FragColor = vec4(gl_FragColor.rgb * (1.0 - shade.r), gl_FragColor.a) + vec4(SHADOW, 1.0) * shade.g * (1.0 - gl_FragColor.a);
  #endif
  #ifdef HAS_DEPTHS
    gl_FragDepth = texelFetch(depths, pixel, 0).r;
  #endif
  #ifdef HAS_SOLID_DEPTHS
    // A skin's faint rim has no depth of its own, and lies on whatever is still.
    gl_FragDepth = min(gl_FragDepth, texelFetch(solidDepths, pixel, 0).r);
  #endif
}
`
