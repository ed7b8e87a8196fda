import { BackSide, DoubleSide, Material, MathUtils, MeshBasicMaterial, type Side } from 'three'

const HOOK_NAMES = ['onBeforeCompile', 'onBeforeRender', 'customProgramCacheKey'] as const
type HookName = (typeof HOOK_NAMES)[number]
type Hook = (this: unknown, ...args: never[]) => unknown
type Fields = Record<PropertyKey, unknown>

/** For each of a material's hooks, makes the one that three calls from the one that the user set. */
export type HookExtensions = { [Name in HookName]: (own: Material[Name]) => Material[Name] }

interface Derivation {
  readonly overrides: Fields
  readonly extensions: HookExtensions
  readonly hooks: Partial<Record<HookName, { own: Hook; extended: Hook }>>
  /** The side that three is drawing, in the middle of two passes. */
  passSide?: Side
  isReleased?: boolean
  /** Its shader turned out to take no coats, so it draws just as the base does. */
  isBare?: boolean
}

const BASE = Symbol('base')
const DERIVATION = Symbol('derivation')
type Derived = Material & { [BASE]: Material & Fields; [DERIVATION]: Derivation }

/**
 * What three reads for every object that it draws. The engine optimises each of these functions by itself, which it
 * cannot do for `base[key]`: that costs 2 ms more in a frame of 5,000 meshes, and a proxy for all keys 5 ms.
 */
const FAST_READS: Record<string, (base: Fields) => unknown> = {
  allowOverride: (base) => base.allowOverride,
  alphaToCoverage: (base) => base.alphaToCoverage,
  anisotropy: (base) => base.anisotropy,
  blending: (base) => base.blending,
  colorWrite: (base) => base.colorWrite,
  depthFunc: (base) => base.depthFunc,
  depthTest: (base) => base.depthTest,
  depthWrite: (base) => base.depthWrite,
  envMap: (base) => base.envMap,
  fog: (base) => base.fog,
  polygonOffset: (base) => base.polygonOffset,
  polygonOffsetFactor: (base) => base.polygonOffsetFactor,
  polygonOffsetUnits: (base) => base.polygonOffsetUnits,
  side: (base) => base.side,
  stencilWrite: (base) => base.stencilWrite,
  toneMapped: (base) => base.toneMapped,
  transmission: (base) => base.transmission,
  transparent: (base) => base.transparent,
  version: (base) => base.version,
  vertexColors: (base) => base.vertexColors,
  visible: (base) => base.visible,
  wireframe: (base) => base.wireframe,
}

const prototypes = new WeakMap<object, Map<string, object>>()
const ownHooks = new WeakMap<Hook, Hook>()

/**
 * A stand-in for `base` that has no settings of its own: it reads them from the base, and writes them there. Only its
 * hooks and `overrides` differ, and those never reach the base.
 */
export function deriveMaterial(
  base: Material,
  overrides: Partial<Material>,
  extensions: HookExtensions,
): Material {
  return Object.create(prototypeFor(base, Object.keys(overrides)), {
    [BASE]: { value: base },
    [DERIVATION]: { value: { overrides, extensions, hooks: {} } },
    // The renderer tells materials apart by id, and only a constructor hands one out.
    id: { value: (new MeshBasicMaterial() as Material & { id: number }).id },
    uuid: { value: MathUtils.generateUUID(), writable: true },
    _listeners: { value: undefined, writable: true },
    clone: { value: () => base.clone() },
    // A subclass's own `dispose` would free what the base still uses.
    dispose: { value: Material.prototype.dispose },
  })
}

/** The user's own material under whatever coats it wears. */
export function baseMaterial(material: Material): Material {
  return (material as Derived | undefined)?.[BASE] ?? material
}

/** Records whether the stand-in's last shader had to go without its coats. It then has no overrides either. */
export function setBare(derived: Material, isBare: boolean): void {
  ;(derived as Derived)[DERIVATION].isBare = isBare
}

/** Whether it is a stand-in whose shader has coats on it. */
export function isCoated(material: Material | undefined): boolean {
  const derivation = (material as Derived | undefined)?.[DERIVATION]
  return derivation !== undefined && !derivation.isBare
}

function overrideOf(derived: Derived, key: string): unknown {
  const { isBare, overrides } = derived[DERIVATION]
  return (isBare ? derived[BASE] : overrides)[key]
}

/** Frees its programs. Whoever still holds it, or one of its hooks, reaches only the base from now on. */
export function releaseMaterial(derived: Material): void {
  ;(derived as Derived)[DERIVATION].isReleased = true
  derived.dispose()
}

/** Shared by all materials with the same keys, so that a stand-in is cheap to make and three's reads stay fast. */
function prototypeFor(base: Material, overridden: string[]): object {
  const kind = Object.getPrototypeOf(base)
  const keys = Object.keys(base)
  const signature = `${keys}|${overridden}`
  if (!prototypes.has(kind)) prototypes.set(kind, new Map())
  const known = prototypes.get(kind)!
  if (!known.has(signature)) {
    // For the class's own accessors and methods, and for keys that are added later, such as `defines`.
    const rest = new Proxy(Object.create(kind), {
      get: (_, key, derived: Derived) => derived[BASE][key],
      set: (_, key, value, derived: Derived) => Reflect.set(derived[BASE], key, value),
    })
    const accessors = Object.fromEntries([
      ...[...keys, ...Object.keys(FAST_READS).filter((key) => key in base)].map((key) => [
        key,
        forwarded(base, key),
      ]),
      ...overridden.map((key) => [key, key === 'side' ? OVERRIDDEN_SIDE : overriddenSetting(key)]),
      ...HOOK_NAMES.map((name) => [name, extendedHook(name)]),
    ])
    // With a base of its own, a debugger can read the prototype too.
    known.set(signature, Object.create(rest, { ...accessors, [BASE]: { value: kind, writable: true } }))
  }
  return known.get(signature)!
}

type Accessors = PropertyDescriptor & ThisType<Derived>

function forwarded(example: Material, key: string): Accessors {
  // Flags such as `isMeshStandardMaterial` never change.
  if (/^is\w*Material$/.test(key)) return { value: Reflect.get(example, key), writable: true }
  const read = FAST_READS[key] ?? ((base) => base[key])
  return {
    get() {
      return read(this[BASE])
    },
    set(value) {
      this[BASE][key] = value
    },
  }
}

/** A write is kept on the base, where it shows once the override is gone. */
function overriddenSetting(key: string): Accessors {
  return {
    get() {
      return overrideOf(this, key)
    },
    set(value) {
      this[BASE][key] = value
    },
  }
}

/** Three draws a clear, double-sided material by setting its side to back, front and double again. That is no edit. */
const OVERRIDDEN_SIDE: Accessors = {
  get() {
    return this[DERIVATION].passSide ?? overrideOf(this, 'side')
  },
  set(side: Side) {
    const { [BASE]: base, [DERIVATION]: derivation } = this
    const isClear = this.transparent || Boolean(base.transmission)
    if (derivation.passSide !== undefined) derivation.passSide = side === DoubleSide ? undefined : side
    else if (side === BackSide && this.side === DoubleSide && isClear && !this.forceSinglePass) {
      derivation.passSide = side
      // Three ends within the same draw, so a side that is left standing was the user's.
      queueMicrotask(() => {
        base.side = derivation.passSide ?? base.side
        derivation.passSide = undefined
      })
    } else base.side = side
  },
}

/** A hook that was read from a stand-in stays tied to the user's hook of that time, so that a new one can call it. */
function extendedHook(name: HookName): Accessors {
  return {
    get() {
      const own = this[BASE][name] as Hook
      const { hooks } = this[DERIVATION]
      const known = hooks[name]
      return known?.own === own
        ? known.extended
        : (hooks[name] = { own, extended: extend(this, name, own) }).extended
    },
    set(hook: Hook) {
      Reflect.set(this[BASE], name, ownHooks.get(hook) ?? hook)
    },
  }
}

function extend(derived: Derived, name: HookName, own: Hook): Hook {
  const { [BASE]: base, [DERIVATION]: derivation } = derived
  const whole: Hook = derivation.extensions[name](own.bind(base) as never)
  const extended: Hook = function (...args) {
    if (this === derived && !derivation.isReleased) return whole(...args)
    return own.apply(baseMaterial((this ?? base) as Material), args)
  }
  ownHooks.set(extended, own)
  return extended
}
