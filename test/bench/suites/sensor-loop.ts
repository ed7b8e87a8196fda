import { DataTexture, FloatType, RGBAFormat } from 'three'

/** The usual method, as GLSL and uniforms: `loopHeat(point)` sums every sensor, and `loopColor` is a plain ramp. */
export function sensorLoop(positions: Float64Array, values: Float64Array) {
  const count = values.length
  const texels = new Float32Array(Math.ceil(count / 1024) * 4096)
  for (let i = 0; i < count; i++) texels.set([...positions.subarray(i * 3, i * 3 + 3), values[i]], i * 4)
  const texture = new DataTexture(texels, 1024, texels.length / 4096, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return {
    uniforms: { sensors: { value: texture }, sensorCount: { value: count }, power: { value: 3 } },
    glsl: /* glsl */ `
      uniform sampler2D sensors;
      uniform int sensorCount;
      uniform float power;
      float loopHeat(vec3 point) {
        vec2 sums = vec2(0.0);
        for (int i = 0; i < sensorCount; i++) {
          vec4 sensor = texelFetch(sensors, ivec2(i & 1023, i >> 10), 0);
          sums += vec2(sensor.w, 1.0) / pow(max(distance(point, sensor.xyz), 1e-4), power);
        }
        return (sums.x / sums.y - 15.0) / 20.0;
      }
      vec3 loopColor(float share) { return clamp(1.5 - abs(share * 4.0 - vec3(3.0, 2.0, 1.0)), 0.0, 1.0); }
    `,
  }
}
