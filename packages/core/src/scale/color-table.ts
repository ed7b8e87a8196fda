import { WORD_TEXTURE_GLSL, WordTexture } from '../base/material/word-texture.ts'
import { sameContent } from '../base/options.ts'
import { type ColorScale, EDGE_TOLERANCE, MAX_LEVELS } from './color-scale.ts'
import { MAX_STOPS } from './ramps.ts'

// A stop is a texel of premultiplied sRGB, and one for the stretch that it begins: where that starts and ends, and
// whether each end is a step. Then comes a texel for each gap among the lines, with the line above it and the one
// below: each has its position, and 1 for a threshold.
const ISOLINES_START = MAX_STOPS * 2
/** The texel at which another table may follow the colours. */
export const ANNEX_START = ISOLINES_START + MAX_LEVELS * 2 + 1

/** A colour scale as the shader reads it: its very stops, so that no step is blurred or misplaced. */
export class ColorTable {
  readonly uniforms = {
    $stops: { value: new WordTexture(ANNEX_START) },
    $stopCount: { value: 0 },
    $stopsAreEven: { value: false },
    $isolineCount: { value: 0 },
  }
  private written: unknown
  private annex: Uint32Array | undefined

  /** Carries another table after its own. A shader has only 16 textures, and a user's material may need 13. */
  setAnnex(words: Uint32Array | undefined): void {
    if (words === this.annex) return
    this.annex = words
    const { $stops } = this.uniforms
    const table = new WordTexture(ANNEX_START + (words?.length ?? 0) / 4)
    table.words.set($stops.value.words.subarray(0, ANNEX_START * 4))
    table.words.set(words ?? [], ANNEX_START * 4)
    $stops.value.dispose()
    $stops.value = table
  }

  write(scale: ColorScale): void {
    const { positions, colors } = scale.gradient
    const isolines = [...new Set([...scale.isolines, ...scale.marks])]
      .sort((a, b) => a - b)
      .map((value) => [scale.shareOf(value), Number(scale.marks.includes(value))])
    const content = [positions, colors, isolines]
    if (sameContent(content, this.written)) return
    this.written = content

    const table = this.uniforms.$stops.value
    const shares = Float32Array.from(positions)
    colors.forEach(([r, g, b, a], i) => {
      const [from, to] = [shares[i], shares[i + 1] ?? shares[i]]
      const steps = [shares[i - 1] === from, shares[i + 2] === to].map((isStep) =>
        Number(isStep && to > from),
      )
      table.floats.set([r * a, g * a, b * a, a, from, to, ...steps], i * 8)
    })
    isolines.forEach((line, i) => {
      const gaps = [line, isolines[i - 1] ?? line, isolines[i + 1] ?? line, line]
      table.floats.set(gaps.flat(), (ISOLINES_START + i) * 4)
    })
    table.needsUpdate = true
    this.uniforms.$stopCount.value = positions.length
    this.uniforms.$stopsAreEven.value = positions.every((at, i) => at === i / (positions.length - 1))
    this.uniforms.$isolineCount.value = isolines.length
  }

  dispose(): void {
    this.uniforms.$stops.value.dispose()
  }
}

/**
 * `$colorAt(share, pixel)` is the premultiplied sRGB colour at a share of the domain, with isolines.
 * `pixel` is how much the share changes from one pixel to the next; 0 turns lines and antialiasing off.
 */
export const COLOR_TABLE_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $stops;
uniform int $stopCount;
uniform bool $stopsAreEven;
uniform int $isolineCount;

// How many of the rising values at first, first + stride, … are at most 'share'.
int $rank(float share, int first, int stride, int count) {
  int low = 0;
  while (low < count) {
    int middle = int(float(low + count) * 0.5);
    if (twFloats($stops, first + middle * stride).x <= share) low = middle + 1;
    else count = middle;
  }
  return low;
}

vec4 $stopColor(int stop) { return twFloats($stops, stop * 2); }

vec4 $gradientAt(float share, float pixel) {
  float place = clamp(share, 0.0, 1.0) * float($stopCount - 1);
  int stop = int(place);
  float along = fract(place);
  vec4 beyond = vec4(0.0);
  float blur = 0.0;
  if (!$stopsAreEven) {
    stop = $rank(share + ${EDGE_TOLERANCE.toExponential()}, 3, 2, $stopCount - 1);
    vec4 stretch = twFloats($stops, stop * 2 + 1);
    along = stretch.y > stretch.x ? max(share - stretch.x, 0.0) / (stretch.y - stretch.x) : 0.0;
    // Two stops at one place are a step, which is smoothed over one pixel.
    vec2 end = along < 0.5 ? stretch.xz : stretch.yw;
    float gap = abs(share - end.x);
    if (gap < 0.5 * pixel * end.y) {
      beyond = $stopColor(along < 0.5 ? stop - 1 : stop + 2);
      blur = 0.5 - gap / pixel;
    }
  }
  return mix(mix($stopColor(stop), $stopColor(min(stop + 1, $stopCount - 1)), along), beyond, blur);
}

vec4 $colorAt(float share, float pixel) {
  // On a plateau, what is left of the slope is rounding noise.
  if (pixel < ${(EDGE_TOLERANCE * 4).toExponential()}) pixel = 0.0;
  vec4 color = $gradientAt(clamp(share, 0.0, 1.0), pixel);
  if ($isolineCount > 0 && pixel > 0.0) {
    vec4 lines = twFloats($stops, ${ISOLINES_START} + $rank(share, ${ISOLINES_START}, 1, $isolineCount));
    vec2 upper = lines.xy;
    vec2 lower = lines.zw;
    vec2 nearest = share - lower.x < upper.x - share ? lower : upper;
    float gap = abs(share - nearest.x) / pixel;
    // Lines closer than a few pixels would merge into a smudge.
    float strength = upper.x > lower.x ? smoothstep(1.5, 4.0, (upper.x - lower.x) / pixel) : 1.0;
    // Dark ink, but light on the darkest colours, so that a line always shows. A threshold is white in a dark casing.
    float lightness = dot(color.rgb, vec3(0.3, 0.59, 0.11)) / max(color.a, 1e-3);
    float ink = clamp(1.15 + nearest.y - gap, 0.0, 1.0) * strength;
    color.rgb = mix(color.rgb, vec3(lightness < 0.22 ? color.a : 0.0), ink * 0.5);
    color = mix(color, vec4(1.0), clamp(1.3 - gap, 0.0, 1.0) * strength * nearest.y);
  }
  return color;
}
`
