import { type RefObject, useLayoutEffect, useState } from 'react'

/**
 * What `read` makes of an element's size in its own CSS pixels, or undefined until it has one. The caller renders
 * again only when that changes. `read` must be the same function in every render.
 */
export function useElementSize<Value>(
  ref: RefObject<HTMLElement | null>,
  read: (width: number, height: number) => Value,
): Value | undefined {
  const [value, setValue] = useState<Value>()
  // An observer is silent while its own window is hidden, and the element may be in a pop-up.
  const view = ref.current?.ownerDocument.defaultView
  useLayoutEffect(() => {
    const element = ref.current!
    const measure = (): void => {
      if (element.offsetWidth > 0) setValue(read(element.offsetWidth, element.offsetHeight))
    }
    const observer = new (element.ownerDocument.defaultView ?? window).ResizeObserver(measure)
    observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [ref, read, view])
  return value
}
