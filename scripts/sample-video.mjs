// Makes the sample clip and its poster in stories/public/video/: rings of light on black, in a seamless loop.
// Usage: node scripts/sample-video.mjs (needs ffmpeg)
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'

const [SIDE, RATE, SECONDS] = [512, 24, 2]
const folder = resolve(import.meta.dirname, '../stories/public/video')

function lightAt(x, y, phase) {
  const radius = Math.hypot(x, y)
  const turns = Math.atan2(y, x) / (2 * Math.PI) + 1
  const ring = (at, width) => Math.exp(-(((radius - at) / width) ** 2))
  const dashes = (count, shift) =>
    Math.min(1, Math.max(0, 0.5 + 3 * Math.sin(2 * Math.PI * (turns * count + shift))))
  const behind = (phase - radius * 3 + 3) % 1
  const waves = Math.min(1, behind * 40) * (0.55 * Math.exp(-7 * behind) + 0.5 * Math.exp(-40 * behind))
  const dial = 0.6 * ring(0.62, 0.012) * dashes(24, phase) + 0.5 * ring(0.86, 0.006) * dashes(6, -phase)
  return waves * Math.max(0, 1 - (radius / 0.95) ** 2) + dial + 0.5 * ring(0, 0.1)
}

const frames = new Uint8ClampedArray(SIDE * SIDE * 3 * RATE * SECONDS)
for (let i = 0; i < frames.length / 3; i++) {
  const [x, y] = [i % SIDE, Math.floor(i / SIDE) % SIDE].map((pixel) => ((pixel + 0.5) / SIDE) * 2 - 1)
  const light = lightAt(x, y, Math.floor(i / SIDE ** 2) / (RATE * SECONDS))
  frames[i * 3] = 110 * light ** 3
  frames[i * 3 + 1] = 215 * light
  frames[i * 3 + 2] = 360 * light
}

function encode(name, settings) {
  const source = `-y -v error -f rawvideo -pix_fmt rgb24 -s ${SIDE}x${SIDE} -r ${RATE} -i -`
  const input = name.endsWith('.jpg') ? frames.subarray(0, SIDE * SIDE * 3) : frames
  execFileSync('ffmpeg', [...`${source} ${settings}`.split(' '), resolve(folder, name)], { input })
}

mkdirSync(folder, { recursive: true })
// Tagged as sRGB, so that every browser shows the same colours.
const color =
  '-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1'
encode('ripple.webm', `-c:v libvpx-vp9 -crf 36 -b:v 0 -cpu-used 4 -pix_fmt yuv420p ${color}`)
encode('ripple.jpg', '-q:v 6')
