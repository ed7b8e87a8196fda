import { resolve } from 'node:path'
import { API } from 'typescript/sync'
import { onTestFinished } from 'vitest'

/** The checker's view of one file, with the project's settings, until the test ends. */
export function programOf(file: string) {
  const api = new API()
  onTestFinished(() => api.close())
  return api.createProgram([resolve(file)], api.parseConfigFile(resolve('tsconfig.base.json')).options)
}
