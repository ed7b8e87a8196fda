import { CHUNKS } from '../../base/material/composer.ts'
import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'
import { RIBBON_GLSL } from '../path/light.glsl.ts'
import { ARC_GLSL } from './arc.glsl.ts'

export const FLY_LINE_VERTEX = /* glsl */ `
${RIBBON_GLSL}
${WORD_TEXTURE_GLSL}
${ARC_GLSL}
attribute vec4 corner;
uniform highp usampler2D lines;
uniform highp usampler2D routePoints;
uniform highp usampler2D chunks;
uniform int chunkCount;
uniform int chunksPerInstance;
uniform float sides;
uniform float elapsed;
uniform float arcHeight;
uniform float sharedWidth;
uniform float lightOpacity;
uniform float trackOpacity;
// Linear light. A negative alpha stands for each line's own colour.
uniform vec4 trackColor;
uniform ivec2 highlighted;
// Tiles per line, or 0; and a tile's length per unit of width.
uniform vec2 tiling;

vec4 unpackColor(uint word) {
  vec4 color = vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  vec3 curved = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
  return vec4(mix(curved, color.rgb / 12.92, lessThan(color.rgb, vec3(0.04045))), color.a);
}

void main() {
  int chunk = gl_InstanceID * chunksPerInstance + int(corner.x);
  // The last instance may have a few chunks to spare. They are the last one again, with no length.
  float advance = chunk < chunkCount ? corner.y : 0.0;
  chunk = min(chunk, chunkCount - 1);
  uvec4 pair = twWords(chunks, chunk >> 1);
  uvec2 plan = (chunk & 1) == 0 ? pair.xy : pair.zw;
  int slot = int(plan.x & 0xfffffffu);
  uvec4 start = twWords(lines, slot * 3);
  uvec4 end = twWords(lines, slot * 3 + 1);
  vec4 timing = twFloats(lines, slot * 3 + 2);

  vec3 point, tangent, ringNormal;
  float share;
  float girth = 1.0;
  uint routeSegments = plan.x >> 28;
  if (routeSegments > 0u) {
    int texel = int(plan.y + min(uint(advance), routeSegments)) * 2;
    vec4 place = twFloats(routePoints, texel);
    uvec4 frame = twWords(routePoints, texel + 1);
    point = place.xyz;
    share = place.w;
    tangent = vec3(ivec3(frame.xyz << 16) >> 16) / 32767.0;
    ringNormal = vec3(ivec3(frame.xyz) >> 16) / 32767.0;
    girth = uintBitsToFloat(frame.w);
  } else {
    float index = float(plan.y & 0xffffu) + advance;
    float segments = float(plan.y >> 16);
    #ifdef TUBE
      // The first and last rings are pinched shut, as caps.
      girth = float(index > 0.0 && index < segments);
      float t = clamp((index - 1.0) / (segments - 2.0), 0.0, 1.0);
    #else
      float t = index / segments;
    #endif
    arcAt(uintBitsToFloat(start.xyz), uintBitsToFloat(end.xyz), arcHeight, t, point, tangent, ringNormal, share);
  }

  float width = uintBitsToFloat(start.w);
  if (width < 0.0) width = sharedWidth;
  vec4 color = unpackColor(end.w);
  vLight = vec4(color.rgb, color.a * lightOpacity);
  vTrack = trackColor.a < 0.0 ? color : trackColor;
  vTrack.a *= trackOpacity;

  float runs = timing.x + elapsed * timing.y;
  #ifdef MAPPED
    float tiles = tiling.x > 0.0 ? tiling.x : max(1.0, round(timing.w / max(width * tiling.y, 1e-20)));
    vRuns = (share - fract(clamp(runs, 0.0, max(timing.z, 0.0)))) * tiles;
    vRunLimit = 0.0;
  #else
    float over = max(0.0, floor(runs) - 2.0);
    vRuns = runs - over - share;
    vRunLimit = timing.z - over;
  #endif

  vec4 mvPosition = toView(point);
  vec4 center = projectionMatrix * mvPosition;
  tangent = mat3(modelViewMatrix) * tangent;
  float halfWidth = halfWidthAt(width, center.w);
  if (slot == highlighted.x || slot == highlighted.y) {
    halfWidth += pixelRatio * center.w;
    vLight.a = color.a;
    vTrack = vec4(color.rgb, 0.8);
  }

  #ifdef TUBE
    tangent = normalize(tangent);
    vec3 binormal = normalize(cross(tangent, mat3(modelViewMatrix) * ringNormal));
    float angle = corner.z * PI2 / sides;
    vec3 outward = cross(binormal, tangent) * cos(angle) + binormal * sin(angle);
    vToEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -mvPosition.xyz;
    vTubeNormal = girth > 0.0 ? outward : tangent;
    // Under a pixel wide, a tube fades and does not break up.
    float drawn = center.w > 0.0 ? max(halfWidth, 0.5 * center.w) : halfWidth;
    vec3 sideways = cross(vToEye, tangent);
    vAcross = vec2(dot(outward, sideways) / max(length(sideways), 1e-20), drawn > 0.0 ? halfWidth / drawn : 1.0);
    mvPosition.xyz += outward * girth * drawn / (projectionMatrix[1][1] * halfViewport.y);
    gl_Position = projectionMatrix * mvPosition;
  #else
    gl_Position = widen(center, tangent, halfWidth, (corner.z * 2.0 - 1.0) * girth);
  #endif
  ${CHUNKS.vertexEnd}
}
`
