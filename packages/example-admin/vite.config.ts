import { defineConfig } from 'vite'

const backend = `http://127.0.0.1:${process.env.FEED_PORT ?? 5175}`

export default defineConfig({
  root: import.meta.dirname,
  publicDir: '../../stories/public',
  // The kit is linked from this repository, and must share the app's copies of its peers.
  resolve: { dedupe: ['react', 'react-dom', 'three', '@react-three/fiber'] },
  server: { host: '127.0.0.1', proxy: { '/api': backend, '/feed': { target: backend, ws: true } } },
  build: { chunkSizeWarningLimit: 3000 },
})
