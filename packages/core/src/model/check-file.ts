const GLB_JSON_START = 20

const textOf = (file: ArrayBuffer, start: number, end?: number): string =>
  new TextDecoder().decode(file.slice(start, end))

/** Throws if a server sent its own page in place of the file, or fewer bytes than the model declares. */
export function checkComplete(subject: string, file: ArrayBuffer, declaredLength: number): void {
  if (/^\s*<(!doctype html|!--|html|head|body)/i.test(textOf(file, 0, 256))) {
    throw new Error(`${subject} is an HTML page. Servers often send one for a wrong path or a missing login`)
  }
  if (file.byteLength < declaredLength) {
    throw new Error(`${subject} is truncated: it has ${file.byteLength} of ${declaredLength} bytes`)
  }
}

/** The JSON text of a glTF or GLB file. Anything else throws an error that says what it is. */
export function readGltfText(file: ArrayBuffer): string {
  if (file.byteLength === 0) throw new Error('the file is empty')
  const start = textOf(file, 0, 256)
  if (start.startsWith('glTF')) {
    const header = new DataView(file)
    checkComplete(
      'the file',
      file,
      file.byteLength < GLB_JSON_START ? GLB_JSON_START : header.getUint32(8, true),
    )
    return textOf(file, GLB_JSON_START, GLB_JSON_START + header.getUint32(12, true))
  }
  checkComplete('the file', file, 0)
  if (start.startsWith('version https://git-lfs')) throw new Error('the file is a Git LFS pointer')
  if (!start.trimStart().startsWith('{')) throw new Error('the file is neither glTF nor GLB')
  const text = textOf(file, 0)
  try {
    JSON.parse(text)
  } catch (cause) {
    throw new Error('the file is truncated, or is not valid JSON', { cause })
  }
  return text
}
