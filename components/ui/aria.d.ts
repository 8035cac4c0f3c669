import 'svelte/elements';

declare module 'svelte/elements' {
  interface AriaAttributes {
    /** ARIA 1.3, which both browsers have and Svelte's types lack. */
    'aria-description'?: string;
  }
}
