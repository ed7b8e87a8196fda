import { MathUtils, Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { type KernelSample, MISSING } from '../kernels/kernel.ts'
import type { AirGrid } from './air-grid.ts'
import type { Falloff } from './falloff.ts'
import { DETOUR_STEPS } from './tips.ts'
import type { WallSensor } from './wall-plan.ts'
import type { Weighing } from './wall-weights.ts'
import { HAS_MORE, LEAST_WEIGHT } from './walls.glsl.ts'

/** Rounding alone can leave a point this far from its own sensor, in tip radii. */
const AT_SENSOR = 1e-11

export interface PicturedRoom extends Weighing {
  region: number
  grid: AirGrid
  /** Where its grid starts in the whole one. */
  firstNode: Vector3
}

interface Room extends PicturedRoom {
  /** The texel of its first node. */
  start: number
  /** For each term that is a sensor, its index in the picture's `sensors`. */
  sensorOf: number[]
}

/**
 * The tables of one set of sensors. Only the readings in them ever change, so they can be shown while the next are prepared.
 * `cubes` has an empty texel, one for each region (texel of node 0, row, layer), one for each node, and the lists of tips.
 * `values` has each node's value at the same texel, its weight `weightShift` further on, and then the sensors.
 */
export class WallPicture {
  readonly cubes: WordTexture
  readonly values: WordTexture
  readonly weightShift: number
  readonly sensorStart: number
  private readonly rooms = new Map<number, Room>()
  private readonly nodeValues: Float64Array
  private readonly readings: Float64Array
  private readonly share = new Vector3()
  private readonly cell = new Vector3()
  /** How much each corner of the cube at hand counts. */
  private readonly corners = new Float64Array(8)

  constructor(
    readonly grid: AirGrid,
    readonly falloff: Falloff,
    rooms: readonly PicturedRoom[] = [],
    regionCount = 1,
    readonly sensors: readonly WallSensor[] = [],
  ) {
    const indexOf = new Map(sensors.map(({ key }, index) => [key, index]))
    let [texels, tipWords] = [1 + regionCount, 0]
    for (const room of rooms) {
      const sensorOf: number[] = []
      for (const { key, term, tip } of room.sensors) {
        sensorOf[term] = indexOf.get(key)!
        tipWords += tip.length
      }
      this.rooms.set(room.region, { ...room, start: texels, sensorOf })
      texels += room.grid.size
    }
    this.weightShift = texels
    this.sensorStart = texels * 2
    this.cubes = new WordTexture(texels + Math.ceil(tipWords / 4))
    this.values = new WordTexture(this.sensorStart + sensors.length)
    this.nodeValues = new Float64Array(texels)
    this.readings = new Float64Array(sensors.length)
    for (const { region, grid: part, firstNode, start } of this.rooms.values()) {
      const [, layer, row] = part.strides
      this.cubes.words.set([start - firstNode.dot(new Vector3(1, layer, row)), row, layer], (1 + region) * 4)
      this.cubes.words.set(part.cubes, start * 4)
    }
    sensors.forEach(({ place }, index) => place.toArray(this.values.floats, (this.sensorStart + index) * 4))
  }

  /** Gives each cube its list of tips, two words for each: the sensor and its detours. Yields every few milliseconds. */
  *listTips(): Generator<void> {
    const { words } = this.cubes
    let end = this.weightShift * 2
    for (const { grid, start, sensors, sensorOf } of this.rooms.values()) {
      const counts = new Int32Array(grid.size)
      for (const { tip } of sensors) {
        for (let at = 0; at < tip.length; at += 2) counts[tip[at]]++
        yield
      }
      // Each list is filled from its end, which leaves the cube pointing at its start.
      for (const { tip, term } of sensors) {
        for (let at = 0; at < tip.length; at += 2) {
          const pointer = (start + tip[at]) * 4 + 3
          const isLast = words[pointer] === 0
          if (isLast) words[pointer] = end += counts[tip[at]]
          const entry = --words[pointer]
          words[entry * 2] = sensorOf[term] + (isLast ? 0 : HAS_MORE)
          words[entry * 2 + 1] = tip[at + 1]
        }
        yield
      }
    }
  }

  /** @param readingOf A sensor's packed reading, or NaN. */
  setValues(readingOf: (sensor: number) => number): void {
    const { readings, values } = this
    for (let sensor = 0; sensor < readings.length; sensor++) {
      const reading = (readings[sensor] = readingOf(sensor))
      values.floats[(this.sensorStart + sensor) * 4 + 3] = Number.isNaN(reading) ? MISSING : reading
    }
    for (const room of this.rooms.values()) this.fillNodes(room)
    values.needsUpdate = true
  }

  /** The twin of `$kernel`, with a packed value. Both places are in cells. */
  sample(place: Vector3, surface: Vector3, region: number, target: KernelSample): void {
    const { corners, falloff, readings } = this
    const { words, floats } = this.values
    const room = this.rooms.get(region)
    target.coverage = 0
    if (!room) return
    const cube = this.enter(room, place)
    let [covered, value, weight] = [0, 0, 0]
    for (let corner = 0; corner < 8; corner++) {
      const node = room.grid.nodeAt(cube, corner)
      const cover = (corners[corner] * (words[node * 4] & 255)) / 255
      covered += cover
      value += cover * this.nodeValues[node]
      weight += corners[corner] * floats[(node + this.weightShift) * 4]
    }
    value = covered > 0 ? value / covered : 0
    // Weights are kept as shares of the nearest tip's, which no power can make overflow.
    let [least, tipCover] = [1, 0]
    this.visitTips(cube, surface, (sensor, distance) => {
      const cover = falloff.cover(distance)
      const share = distance / falloff.tipRadius
      if (Number.isNaN(readings[sensor]) || share >= 1 || cover === 0 || least < AT_SENSOR) return
      if (share < least) {
        weight *= share < AT_SENSOR ? 0 : (share / least) ** falloff.power
        least = share
      }
      const sharpness = 1 - share ** falloff.power * (1 + (falloff.power / 2) * (1 - share * share))
      const tip = (share > least ? (least / share) ** falloff.power : 1) * sharpness * cover * cover
      if (tip > 0) value += ((readings[sensor] - value) * tip) / (weight += tip)
      tipCover += cover * (1 - share * share)
    })
    target.value = value
    target.coverage = Math.max(covered, MathUtils.smoothstep(tipCover, 0, 0.5))
  }

  /** The index in `sensors` of the one that is nearest through the air, with or without a reading, or −1. */
  nearestSensor(place: Vector3, surface: Vector3, region: number): number {
    const room = this.rooms.get(region)
    if (!room) return -1
    const cube = this.enter(room, place)
    const node = room.grid.nodeAt(cube - room.start, this.corners.indexOf(Math.max(...this.corners)))
    let [nearest, least] = [room.sensorOf[room.nodes.nearest[node]] ?? -1, this.falloff.tipRadius]
    this.visitTips(cube, surface, (sensor, distance) => {
      if (distance < least) [nearest, least] = [sensor, distance]
    })
    return nearest
  }

  dispose(): void {
    this.cubes.dispose()
    this.values.dispose()
  }

  /** Returns the texel of the cube that holds a place, and sets `corners`, which add up to 1. */
  private enter(room: Room, place: Vector3): number {
    const { grid, share, corners } = this
    const cube = grid.enter(share.copy(place))
    const mask = grid.cornersWith(cube, share)
    let total = 0
    for (let corner = 0; corner < 8; corner++) {
      const weight =
        (corner & 1 ? share.x : 1 - share.x) *
        (corner & 2 ? share.y : 1 - share.y) *
        (corner & 4 ? share.z : 1 - share.z)
      total += corners[corner] = mask & (1 << corner) ? weight + LEAST_WEIGHT : 0
    }
    for (let corner = 0; corner < 8; corner++) corners[corner] /= total
    const { x, y, z } = grid.placeOf(cube, this.cell).sub(room.firstNode)
    return room.start + x + y * room.grid.strides[1] + z * room.grid.strides[2]
  }

  private visitTips(cube: number, surface: Vector3, visit: (sensor: number, distance: number) => void): void {
    const { corners, falloff } = this
    const { words } = this.cubes
    for (let entry = words[cube * 4 + 3]; entry > 0; entry = words[entry * 2] & HAS_MORE ? entry + 1 : 0) {
      const sensor = words[entry * 2] % HAS_MORE
      let detour = 0
      for (let corner = 0; corner < 8; corner++)
        detour += corners[corner] * ((words[entry * 2 + 1] >>> (corner * 4)) & DETOUR_STEPS)
      const straight = falloff.between(this.sensors[sensor].place, surface.x, surface.y, surface.z)
      // Rounding must not bring what is out of reach back into it.
      if (detour < DETOUR_STEPS - 1e-3) visit(sensor, straight + (detour / DETOUR_STEPS) * falloff.tipRadius)
    }
  }

  private fillNodes({ grid, start, sensors, sensorOf, groupOf, nodes }: Room): void {
    // For each term, the sum of its live readings and their number.
    const totals = new Float64Array(groupOf.length * 2)
    for (const { term: own } of sensors) {
      const reading = this.readings[sensorOf[own]]
      for (let term = own; term >= 0 && !Number.isNaN(reading); term = groupOf[term]) {
        totals[term * 2] += reading
        totals[term * 2 + 1]++
      }
    }

    const { starts, terms, weights, covers } = nodes
    const { words, floats } = this.values
    const { isNearest } = this.falloff
    const row = grid.strides[2]
    const hasRadius = covers.length > 0
    for (let node = 0; node < grid.size; node++) {
      const end = starts[node + 1]
      if (starts[node] === end) continue
      let weighted = 0
      let weight = 0
      let cover = 0
      for (let entry = starts[node]; entry < end && !(isNearest && weight > 0); entry++) {
        const live = totals[terms[entry] * 2 + 1]
        weighted += weights[entry] * totals[terms[entry] * 2]
        weight += weights[entry] * live
        if (hasRadius) cover += covers[entry] * live
      }
      const coverage = hasRadius ? Math.max(1, Math.ceil(MathUtils.smoothstep(cover, 0, 128) * 255)) : 255
      const texel = start + node
      floats[texel * 4] = this.nodeValues[texel] = weight > 0 ? weighted / weight : 0
      words[texel * 4] = (words[texel * 4] & ~255) | (weight > 0 ? coverage : 0)
      floats[(texel + this.weightShift) * 4] = Math.max(0, weight)
      shareWithCubes(words, texel, node, row)
      shareWithCubes(words, texel + this.weightShift, node, row)
    }
  }
}

/** Copies a node's word to the three other cubes that have it on their lower face. */
function shareWithCubes(words: Uint32Array, texel: number, node: number, row: number): void {
  const word = words[texel * 4]
  if (node > 0) words[(texel - 1) * 4 + 1] = word
  if (node >= row) words[(texel - row) * 4 + 2] = word
  if (node > row) words[(texel - row - 1) * 4 + 3] = word
}
