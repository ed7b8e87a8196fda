/** A failure of the network or the server rather than of the file, so that the same request may succeed later. */
export class OutageError extends Error {}
