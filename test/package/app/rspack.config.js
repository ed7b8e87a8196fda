import { rspack } from '@rspack/core'

const swc = {
  jsc: { parser: { syntax: 'typescript', tsx: true }, transform: { react: { runtime: 'automatic' } } },
}

export default {
  mode: 'production',
  entry: './main.tsx',
  output: { assetModuleFilename: '[name].[hash][ext]' },
  module: { rules: [{ test: /\.tsx$/, loader: 'builtin:swc-loader', options: swc }] },
  performance: false,
  plugins: [
    new rspack.HtmlRspackPlugin({
      templateContent:
        '<head><link rel="icon" href="data:," /></head><body><div id="root" style="width: 240px; height: 160px"></div></body>',
    }),
    new rspack.CopyRspackPlugin({ patterns: ['public'] }),
  ],
}
