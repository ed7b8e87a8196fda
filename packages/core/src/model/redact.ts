/** A URL as a message may show it: without its query, fragment and password, where tokens are. */
export function shownUrl(url: string): string {
  if (url.startsWith('data:')) return `${url.slice(0, 60)}…`
  return url.replace(/[?#][^]*/, '').replace(/\/\/[^/]*@/, '//')
}

/** Someone else's message, with the same left out of any URL in it. */
export function withoutSecrets(message: string): string {
  return message.replace(/[?#][^\s"']+/g, '').replace(/\/\/[^/\s]*@/g, '//')
}
