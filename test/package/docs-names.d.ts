// What the fragments in the docs take for granted.
type Row = Record<string, number> & Record<'sensor' | 'name', string>

declare const sensors: { id: string; position: [number, number, number]; value: number }[]
declare const probes: typeof sensors
declare const rows: Row[]
declare const channel: string
declare const coast: import('geojson').Feature
declare const selected: string
declare const select: (id: string) => void
declare const subscribe: (listener: (id: string, value: number, time: Date) => void) => () => void
declare const showDetails: (row: unknown) => void
declare const City: () => null
declare const Truck: () => null
declare const truck: import('react').RefObject<import('three').Mesh>
declare const regions: import('react').RefObject<import('twinglow/core').Regions<(typeof states)[number]>>
declare const flights: { origin: number[]; destination: number[] }[]
declare const footprints: import('geojson').Feature[]
declare const states: import('geojson').Feature<import('geojson').Polygon, { sales: number }>[]
declare const route: number[][], toDepot: number[][], toShop: number[][], perimeter: number[][]
declare const useIfc: typeof import('../../stories/recipes/ifc-building.ts').useIfc

declare module 'mqtt' {
  interface Client {
    subscribe(topic: string): void
    on(event: 'message', listener: (topic: string, payload: Uint8Array) => void): void
    end(): void
  }
  const mqtt: { connect(url: string): Client }
  export default mqtt
}
