const KINDS = ['Buffer', 'Framebuffer', 'Renderbuffer', 'Texture', 'VertexArray'] as const

/**
 * After a context is restored, three still deletes the lost context's handles when a geometry or a texture is disposed
 * of, and each is a GL error. From a loss on, this passes over them. It replaces methods of the context, so it is
 * only for the one that the viewers make for themselves.
 */
export function ignoreStaleHandles(context: WebGLRenderingContext | WebGL2RenderingContext): void {
  const native = WebGL2RenderingContext.prototype
  context.canvas.addEventListener('webglcontextlost', () => {
    const fresh = new WeakSet<object>()
    for (const kind of KINDS) {
      Object.assign(context, {
        [`create${kind}`]() {
          const handle = native[`create${kind}`].call(context)
          if (handle) fresh.add(handle)
          return handle
        },
        [`delete${kind}`](handle: object) {
          if (fresh.has(handle)) native[`delete${kind}`].call(context, handle)
        },
      })
    }
  })
}
