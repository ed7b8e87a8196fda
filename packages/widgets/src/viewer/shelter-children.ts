/** The events by which fiber picks, and by which any controls start to move. */
const SCENE_INPUT = new Set([
  'pointerdown',
  'pointermove',
  'mousedown',
  'touchstart',
  'click',
  'dblclick',
  'contextmenu',
  'wheel',
])

const sheltered = new WeakSet<HTMLElement>()

/**
 * Fiber and all controls listen on the viewer's element, and drei's `<Html>` puts its DOM inside that same element.
 * From now on, listeners that are added to it do not hear input that is meant for such DOM. Stopping those events
 * instead would hide them from the page too, whose menus close on a press outside them.
 */
export function shelterChildren(element: HTMLElement): void {
  if (sheltered.has(element)) return
  sheltered.add(element)
  const add = element.addEventListener.bind(element)
  const remove = element.removeEventListener.bind(element)

  /** The child that holds the event's target, unless that is the canvas. */
  const guestOf = (event: Event): HTMLElement | undefined => {
    const path = event.composedPath()
    const child = path[path.indexOf(element) - 1] as HTMLElement | undefined
    return child?.localName === 'canvas' ? undefined : child
  }

  let isGuestPressed = false
  const onPress = (event: Event): void => {
    const guest = guestOf(event)
    isGuestPressed = guest !== undefined
    // A press on plain text would otherwise focus the nearest ancestor that can take focus, which is the viewer.
    if (guest && !guest.hasAttribute('tabindex')) guest.tabIndex = -1
  }
  add('pointerdown', onPress, true)
  // The pointer is still inside the element, but whatever it was over in the scene is no longer under it.
  add(
    'pointerover',
    (event) => guestOf(event) && element.dispatchEvent(new PointerEvent('pointerleave', event)),
  )

  // A press on a guest that ends on the canvas is a click on the element itself.
  const isForGuest = (event: Event): boolean =>
    guestOf(event) !== undefined || (isGuestPressed && event.type === 'click' && event.target === element)

  const filters = new WeakMap<EventListener, EventListener>()
  const filtered = (type: string, listener: EventListener): EventListener => {
    if (!SCENE_INPUT.has(type) || typeof listener !== 'function') return listener
    if (!filters.has(listener))
      filters.set(listener, (event) => isForGuest(event) || listener.call(element, event))
    return filters.get(listener)!
  }
  element.addEventListener = (type: string, listener: unknown, options?: AddEventListenerOptions | boolean) =>
    add(type, filtered(type, listener as EventListener), options)
  element.removeEventListener = (type: string, listener: unknown, options?: EventListenerOptions | boolean) =>
    remove(type, filtered(type, listener as EventListener), options)
}
