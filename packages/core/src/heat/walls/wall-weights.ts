import type { Vector3 } from 'three'
import type { AirGrid } from './air-grid.ts'
import type { Falloff } from './falloff.ts'
import { Marcher } from './march.ts'
import { NearestSources } from './nearest-sources.ts'
import { type NodeTerms, type Term, weighNodes } from './node-terms.ts'
import { traceTip } from './tips.ts'

/** A node's slots for single sensors, and for each size of group. */
const SENSOR_SLOTS = 13
const GROUP_SLOTS = 9
/** A term founds a group unless one of this many nearest has, which makes groups of about four. */
const NEIGHBOURS = 7
const MAX_LEVELS = 9
/** Groups keep the centres that they were built with, so each takes in only this many newcomers. */
const MAX_NEWCOMERS = 4
/** Where more than this share of the sensors has changed, starting anew is as quick. */
const MAX_CHANGED_SHARE = 0.25

export interface PlacedSensor {
  /** The same for sensors at the same spot of the same zone. */
  key: string
  /** In cells. */
  place: Vector3
}

export interface TracedSensor extends PlacedSensor {
  term: number
  /** From `traceTip`. */
  tip: Uint32Array
  isNewcomer: boolean
}

/** A finished state of the weights, which later changes leave alone. */
export interface Weighing {
  sensors: TracedSensor[]
  /** For each term, the group that it is in, or −1. */
  groupOf: number[]
  nodes: NodeTerms
}

/**
 * The terms of each node's mean. Its nearest sensors count one by one. Where more share its air, the rest count in ever larger groups,
 * so that a string of sensors cannot crowd out its neighbours and dead ones leave no hole.
 */
export class WallWeights {
  result: Weighing | undefined
  private readonly marcher: Marcher
  private readonly changed: Uint8Array
  private sensors = new Map<string, TracedSensor>()
  private terms: Term[] = []
  private freeTerms: number[] = []
  private levels: NearestSources[] = []

  constructor(
    private readonly grid: AirGrid,
    private readonly falloff: Falloff,
  ) {
    this.marcher = new Marcher(grid, falloff.steps)
    this.changed = new Uint8Array(grid.size)
  }

  /** Brings `result` up to date, tracing only the sensors that are new. It yields its progress, 0..1, every few milliseconds. */
  *update(wanted: readonly PlacedSensor[]): Generator<number> {
    const keys = new Set(wanted.map(({ key }) => key))
    const gone = [...this.sensors.values()].filter(({ key }) => !keys.has(key))
    const added = wanted.filter(({ key }) => !this.sensors.has(key))
    const changes = Math.max(gone.length, added.length)
    if (changes === 0) return
    const isFew = this.result && changes <= Math.max(1, wanted.length * MAX_CHANGED_SHARE)
    const isEdited = isFew && (yield* this.edit(gone, added))
    if (!isEdited) yield* this.build(wanted)
    const { grid, levels, terms, falloff, changed } = this
    const kept = isEdited ? this.result?.nodes : undefined
    const nodes = yield* at(0.95, weighNodes({ grid, levels, terms, falloff, changed }, kept))
    changed.fill(0)
    this.result = { sensors: [...this.sensors.values()], groupOf: terms.map(({ group }) => group), nodes }
  }

  /** Returns false if the lists or the groups no longer suit the sensors. */
  private *edit(gone: TracedSensor[], added: PlacedSensor[]): Generator<number, boolean> {
    const [singles, groups] = this.levels
    for (const { key, term } of gone) {
      this.sensors.delete(key)
      this.freeTerms.push(term)
      if (!singles.remove(term)) return false
      yield 0
    }
    for (const [done, sensor] of added.entries()) {
      const [group = -1] = groups?.around(sensor.place) ?? []
      singles.isCrowded = false
      yield* at((0.9 * done) / added.length, this.addSensor(sensor, group, true))
      if (group < 0 ? singles.isCrowded && !this.falloff.isNearest : this.newcomersIn(group) > MAX_NEWCOMERS)
        return false
    }
    return true
  }

  private newcomersIn(group: number): number {
    return [...this.sensors.values()].filter(
      ({ isNewcomer, term }) => isNewcomer && this.terms[term].group === group,
    ).length
  }

  private *build(wanted: readonly PlacedSensor[]): Generator<number> {
    const { grid, changed, marcher, falloff } = this
    const levels = (this.levels = [new NearestSources(grid, SENSOR_SLOTS, changed)])
    const terms: Term[] = (this.terms = [])
    this.sensors = new Map()
    this.freeTerms = []
    const progress = (share: number): number => 0.95 * (1 - 0.4 ** (levels.length - 1) * (1 - 0.6 * share))
    for (const [done, sensor] of [...wanted].sort(scattered).entries())
      yield* at(progress(done / wanted.length), this.addSensor(sensor, -1, false))

    let members = [...terms]
    while (!falloff.isNearest && levels.at(-1)!.isCrowded && levels.length < MAX_LEVELS) {
      const first = terms.length
      const groups = this.foundGroups(members, levels.at(-1)!)
      const level = new NearestSources(grid, Math.min(GROUP_SLOTS, groups.length + 1), changed)
      // Members stand nearer than their founder, so its front goes further than theirs.
      const radius = falloff.radius * 2 ** levels.length
      levels.push(level)
      terms.push(...groups)
      for (const [done, { place }] of groups.entries())
        yield* at(progress(done / groups.length), level.add(marcher, first + done, place, radius))
      for (const member of members) {
        member.group = level.around(member.place)[0] ?? -1
        const group = terms[member.group]
        group?.center.lerp(member.center, member.count / ((group.count += member.count) || 1))
      }
      members = groups
    }
  }

  /** Empty groups at the places of some members. Neighbours are through the air, so no group spans two shut rooms. */
  private foundGroups(members: Term[], level: NearestSources): Term[] {
    const founders = new Set<Term>()
    for (const member of members) {
      const neighbours = level.around(member.place).slice(0, NEIGHBOURS)
      if (!neighbours.some((other) => founders.has(this.terms[other]))) founders.add(member)
    }
    return Array.from(founders, ({ place }) => ({ place, center: place.clone(), count: 0, group: -1 }))
  }

  private *addSensor({ key, place }: PlacedSensor, group: number, isNewcomer: boolean): Generator<void> {
    const { grid, marcher, falloff } = this
    const term = this.freeTerms.pop() ?? this.terms.length
    this.terms[term] = { place, center: place, count: 1, group }
    yield* this.levels[0].add(marcher, term, place, falloff.radius)
    const tip = yield* traceTip(grid, marcher, falloff, place)
    this.sensors.set(key, { key, place, term, tip, isNewcomer })
  }
}

/** Runs some work, and gives one progress for all of its pauses. */
export function* at<Result>(progress: number, work: Generator<unknown, Result>): Generator<number, Result> {
  for (;;) {
    yield progress
    const step = work.next()
    if (step.done) return step.value
  }
}

/** Scattered, so that later fronts soon meet nearer sensors and stop, and by place, so that the rows' order plays no part. */
function scattered(a: PlacedSensor, b: PlacedSensor): number {
  const rank = ({ x, y, z }: Vector3): number =>
    Math.imul(Math.imul(Math.imul(x * 97, 0x9e3779b1) ^ (y * 97), 0x85ebca6b) ^ (z * 97), 0x9e3779b1)
  return rank(a.place) - rank(b.place) || (a.key < b.key ? -1 : 1)
}
