import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { rackback: 'lib/cli/bin.ts', 'review-worker': 'lib/cli/review-worker.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  copy: ['public/words', 'public/engine'],
  logLevel: 'warn',
});
