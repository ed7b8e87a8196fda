import type { ThreeElements } from '@react-three/fiber'

const OBJECT_KEYS = [
  'position',
  'rotation',
  'quaternion',
  'scale',
  'visible',
  'name',
  'renderOrder',
  'onPointerOver',
  'onPointerOut',
  'onPointerEnter',
  'onPointerLeave',
  'onPointerMove',
  'onPointerDown',
  'onPointerUp',
  'onPointerMissed',
  'onDoubleClick',
  'onContextMenu',
] as const

/** The usual props of any object in a fiber scene. */
export type ObjectProps = Pick<ThreeElements['group'], (typeof OBJECT_KEYS)[number]>

/** The props that go to fiber, including pierced ones such as `rotation-y`. The rest are options. */
export function pickObjectProps(props: ObjectProps): ObjectProps {
  const picked: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(props)) {
    if (value !== undefined && (OBJECT_KEYS as readonly string[]).includes(key.split('-')[0]))
      picked[key] = value
  }
  return picked
}
