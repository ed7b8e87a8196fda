/** All in the panel's own CSS pixels, from its top left corner. */
export interface XY {
  x: number
  y: number
}

export interface Rect extends XY {
  width: number
  height: number
}

export interface CardWish {
  /** The point that the card is about. */
  anchor: XY
  width: number
  height: number
  /** From the anchor to the card's corner in the last layout. A crowded card leans to it, and so does not flit about. */
  lastOffset?: XY
}

/** The length of a leader line where there is room. */
const LEADER = 30
/** The least room between a card and the panel's edge or anything else. */
const GAP = 6
/** Half the side of the square around an anchor that cards leave free. */
const ANCHOR_ROOM = 8
/** How much the way from its last place counts against a place, beside the way from the best one. */
const LOYALTY = 0.4
/** Places that are tried for one card, which bounds the work in a crowd. */
const MAX_TRIES = 120

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width + GAP &&
  b.x < a.x + a.width + GAP &&
  a.y < b.y + b.height + GAP &&
  b.y < a.y + a.height + GAP

/** Starts above the anchor, and slides out of whatever is in the way, trying the nearest places first. */
function findPlace(
  { anchor, width, height, lastOffset }: CardWish,
  taken: Rect[],
  panel: XY,
): Rect | undefined {
  const inside = (at: number, size: number, room: number): number =>
    Math.round(Math.max(Math.min(GAP, Math.max(0, room - size) / 2), Math.min(at, room - size - GAP)))
  const best = { x: anchor.x - width / 2, y: anchor.y - LEADER - height }
  const last = lastOffset ? { x: anchor.x + lastOffset.x, y: anchor.y + lastOffset.y } : best
  const open: (Rect & { cost: number })[] = []
  const seen = new Set<number>()
  const offer = (left: number, top: number): void => {
    const [x, y] = [inside(left, width, panel.x), inside(top, height, panel.y)]
    const pixel = y * (panel.x + 1) + x
    if (seen.has(pixel)) return
    seen.add(pixel)
    const cost = Math.hypot(x - best.x, y - best.y) + LOYALTY * Math.hypot(x - last.x, y - last.y)
    // The cheapest stays last.
    open.splice(open.findLastIndex((place) => place.cost > cost) + 1, 0, { x, y, width, height, cost })
  }
  offer(best.x, best.y)
  for (let tries = 0; tries < MAX_TRIES && open.length > 0; tries++) {
    const place = open.pop()!
    const other = taken.find((rect) => overlap(place, rect))
    if (!other) return place
    offer(place.x, Math.floor(other.y - GAP - height))
    offer(place.x, Math.ceil(other.y + other.height + GAP))
    offer(Math.floor(other.x - GAP - width), place.y)
    offer(Math.ceil(other.x + other.width + GAP), place.y)
  }
  return undefined
}

/**
 * A place in the panel for each card, the earlier ones first, or undefined for one that finds no room. No two overlap.
 * Where there is room, they also leave the overlays and all anchors free.
 */
export function layOutCards(wishes: CardWish[], overlays: Rect[], panel: XY): (Rect | undefined)[] {
  const side = 2 * ANCHOR_ROOM
  const anchors = wishes.map(({ anchor: { x, y } }) => ({
    x: x - ANCHOR_ROOM,
    y: y - ANCHOR_ROOM,
    width: side,
    height: side,
  }))
  const cards: Rect[] = []
  return wishes.map((wish, index) => {
    const place =
      findPlace(wish, [...cards, ...overlays, ...anchors], panel) ??
      findPlace(wish, [...cards, ...overlays, anchors[index]], panel) ??
      // However small the panel, the first card shows.
      (index === 0 ? findPlace(wish, [], panel) : undefined)
    if (place) cards.push(place)
    return place
  })
}
