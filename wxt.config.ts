import { defineConfig } from 'wxt';

export default defineConfig({
  modules: ['@wxt-dev/module-svelte'],
  manifestVersion: 3,
  // Auto-imports hide dependencies.
  imports: false,
  manifest: { name: 'Rackback' },
});
