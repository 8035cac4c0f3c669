import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { rackback: 'lib/cli/bin.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  copy: ['public/words', 'public/engine'],
  logLevel: 'warn',
});
