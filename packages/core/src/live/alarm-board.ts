import { toId } from '../data/rows.ts'
import type { Alarm, Threshold } from './thresholds.ts'

/** 1 above a threshold, −1 below it, and 0 within. */
type Side = -1 | 0 | 1

export interface Standing extends Omit<Alarm, 'id'> {
  side: Side
}

const FIELDS = ['side', 'value', 'peak', 'since'] as const

/** An alarm that began or ended. */
export interface Crossing {
  key: string
  threshold: Threshold
  value: number
  time: number
  active: boolean
}

interface Rule {
  threshold: Threshold
  above: number
  below: number
  hysteresis: number
  ids: ReadonlySet<string> | undefined
  /** By the sensor's key. */
  standing: Map<string, Standing>
}

/** A sensor's valid readings from its latest back, until `visit` returns false. */
type Past = (visit: (value: number, time: number) => boolean | void) => void

function sideOf({ above, below, hysteresis }: Rule, value: number, was: Side): Side {
  if (value > above - (was === 1 ? hysteresis : 0)) return 1
  return value < below + (was === -1 ? hysteresis : 0) ? -1 : 0
}

/**
 * Which sensors are past which thresholds. A sensor has an id, which thresholds may list, and a key, which is its own even
 * where ids repeat. A missing reading changes nothing: an alarm does not end because its sensor died.
 */
export class AlarmBoard {
  /** What has begun and ended, until someone takes it. */
  crossings: Crossing[] = []
  /** Rises when an alarm begins, ends or has a new value. */
  version = 0
  private rules: Rule[] = []

  /** Alarms stay with their threshold's id, and end when it goes. */
  setThresholds(thresholds: readonly Threshold[], time: number): void {
    const old = this.rules
    this.rules = thresholds.map((threshold) => ({
      threshold,
      above: threshold.above ?? Infinity,
      below: threshold.below ?? -Infinity,
      hysteresis: threshold.hysteresis ?? 0,
      ids: threshold.ids ? new Set(threshold.ids.map(toId)) : undefined,
      standing: old.find((rule) => toId(rule.threshold.id) === toId(threshold.id))?.standing ?? new Map(),
    }))
    for (const rule of old)
      if (!this.rules.some(({ standing }) => standing === rule.standing))
        for (const key of rule.standing.keys()) this.put(rule, key, undefined, time)
    for (const { standing, threshold } of this.rules)
      for (const alarm of standing.values()) alarm.threshold = threshold
  }

  has(key: string): boolean {
    return this.rules.some(({ standing }) => standing.has(key))
  }

  /** Whether a value would raise an alarm on a sensor that has none. */
  isBeyond(value: number): boolean {
    for (let i = 0; i < this.rules.length; i++)
      if (value > this.rules[i].above || value < this.rules[i].below) return true
    return false
  }

  read(key: string, id: string, value: number, time: number): void {
    for (let i = 0; i < this.rules.length; i++) {
      const rule = this.rules[i]
      const alarm = rule.standing.size > 0 ? rule.standing.get(key) : undefined
      const side = sideOf(rule, value, alarm?.side ?? 0)
      if (!alarm && (side === 0 || rule.ids?.has(id) === false)) continue
      const peak = side * Math.max(side * value, side * (alarm?.side === side ? alarm.peak : value))
      const since = alarm?.side === side ? alarm.since : time
      this.put(
        rule,
        key,
        side ? { threshold: rule.threshold, side, value, peak, since } : undefined,
        time,
        value,
      )
    }
  }

  /** Sets a sensor's alarms to what its whole past has left. Only the difference from now begins or ends. */
  recall(id: string, past: Past, time: number): void {
    for (const rule of this.rules) {
      // Going back, only the readings since the last one that was clear matter.
      const run: number[] = []
      let latest: number | undefined
      if (rule.ids?.has(id) !== false)
        past((value, at) => {
          latest ??= value
          if (sideOf(rule, value, 1) === 0 && sideOf(rule, value, -1) === 0) return false
          run.push(value, at)
        })
      let [side, peak, since]: [Side, number, number] = [0, 0, 0]
      for (let at = run.length - 2; at >= 0; at -= 2) {
        const next = sideOf(rule, run[at], side)
        if (next !== side) since = run[at + 1]
        peak = next === side ? side * Math.max(side * peak, side * run[at]) : run[at]
        side = next
      }
      this.put(
        rule,
        id,
        side ? { threshold: rule.threshold, side, value: latest!, peak, since } : undefined,
        time,
        latest,
      )
    }
  }

  /** Ends the alarms of sensors that have gone, or that their threshold no longer lists. */
  retain(idOf: (key: string) => string | undefined, time: number): void {
    for (const rule of this.rules) {
      for (const key of rule.standing.keys()) {
        const id = idOf(key)
        if (id === undefined || rule.ids?.has(id) === false) this.put(rule, key, undefined, time)
      }
    }
  }

  /** Takes on another board's alarms under thresholds with the same limits, where it has none itself. */
  copyFrom(other: AlarmBoard, wants: (key: string, alarm: Standing) => boolean): void {
    for (const rule of this.rules) {
      const twins = other.rules.filter(
        ({ above, below, hysteresis }) =>
          above === rule.above && below === rule.below && hysteresis === rule.hysteresis,
      )
      for (const [key, alarm] of twins.flatMap(({ standing }) => [...standing]))
        if (!rule.standing.has(key) && rule.ids?.has(key) !== false && wants(key, alarm))
          this.put(rule, key, { ...alarm, threshold: rule.threshold }, alarm.since)
    }
  }

  /**
   * The alarms that stand, worst first. An alarm is as bad as its value is far past the sensor's mildest limit on that side,
   * so that 41 past a limit of 40 comes before 39 past one of 30. Of one sensor's alarms, the strictest comes first.
   */
  list(): (Standing & { key: string })[] {
    const all = this.rules.flatMap((rule) =>
      Array.from(rule.standing, ([key, alarm]) => {
        const excessOver = ({ above, below }: Rule): number =>
          alarm.side > 0 ? alarm.value - above : below - alarm.value
        const raised = this.rules.filter(({ standing }) => standing.get(key)?.side === alarm.side)
        return { ...alarm, key, severity: Math.max(...raised.map(excessOver)), excess: excessOver(rule) }
      }),
    )
    return all.sort((a, b) => b.severity - a.severity || a.excess - b.excess)
  }

  /** @param value The reading that brought the change, if one did. */
  private put(rule: Rule, key: string, next: Standing | undefined, time: number, value?: number): void {
    const { threshold, standing } = rule
    const old = standing.get(key)
    if (FIELDS.every((field) => next?.[field] === old?.[field])) return
    this.version++
    if (next) standing.set(key, next)
    else standing.delete(key)
    if (next?.side === old?.side) return
    if (old) this.crossings.push({ key, threshold, value: value ?? old.value, time, active: false })
    if (next) this.crossings.push({ key, threshold, value: next.value, time: next.since, active: true })
  }
}
