import { defineConfig } from 'wxt';

const FIREFOX_SETTINGS = {
  gecko: {
    id: '{6f1b7c1e-52d3-4a8e-9b57-0c7d3e9a41f2}',
    strict_min_version: '140.0',
    data_collection_permissions: { required: ['none'] },
  },
};

const GAME_HOSTS = ['woogles.io', 'www.woogles.io', 'cross-tables.com', 'www.cross-tables.com'];

export default defineConfig({
  modules: ['@wxt-dev/module-svelte'],
  manifestVersion: 3,
  // Auto-imports hide dependencies.
  imports: false,
  manifest: ({ browser }) => ({
    name: 'Rackback',
    // WXT adds `sidePanel` for Chrome. None shows a warning on install.
    permissions: ['storage', 'activeTab', 'scripting', 'contextMenus'],
    optional_host_permissions: GAME_HOSTS.map((host) => `https://${host}/*`),
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+K' } } },
    ...(browser === 'firefox'
      ? { browser_specific_settings: FIREFOX_SETTINGS }
      : { minimum_chrome_version: '123' }),
  }),
});
