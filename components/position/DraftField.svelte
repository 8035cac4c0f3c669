<!-- A field for one part of a position. Text that cannot be read stays as typed, with the reason. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    value: string;
    label: string;
    /** Takes the text, or says what is wrong with it. */
    onedit: (text: string) => string | undefined;
    type?: 'text' | 'number';
    /** Makes it a box of several lines. */
    rows?: number;
    /** Marks where the palette's tiles go. */
    isTarget?: boolean;
  }

  let { value, label, onedit, type = 'text', rows, isTarget, ...rest }: Props = $props();

  const id = $props.id();
  let typed = $state.raw<{ text: string; value: string; problem?: string }>();
  // A change from anywhere else takes the place of what was typed.
  const draft = $derived(typed?.value === value ? typed : undefined);
  $effect(() => {
    if (!draft) typed = undefined;
  });

  export function enter(text: string): void {
    const problem = onedit(text);
    typed = { text, value, problem };
  }

  const shown = (): string => draft?.text ?? value;
  const attributes = $derived({
    class: ['field', { target: isTarget }],
    autocomplete: 'off' as const,
    spellcheck: false,
    'aria-label': label,
    'aria-invalid': !!draft?.problem,
    'aria-describedby': draft?.problem ? id : undefined,
    value: shown(),
    oninput: ({ target }: Event) => enter((target as HTMLInputElement).value),
    onblur: () => void (draft?.problem || (typed = undefined)),
    ...rest,
  });

  /** The form then refuses to go on, and shows this field. */
  const validate = (field: HTMLInputElement | HTMLTextAreaElement): void =>
    field.setCustomValidity(draft?.problem ?? '');
</script>

{#if rows}
  <textarea {rows} {...attributes} {@attach validate}></textarea>
{:else}
  <input {type} {...attributes} {@attach validate} />
{/if}
{#if draft?.problem}<p {id} data-tone="bad" role="alert">{draft.problem}</p>{/if}

<style>
  input,
  textarea {
    width: 100%;
    min-width: 0;
    outline-offset: -1px;
  }
  textarea {
    font:
      var(--text-small) / 1.5 ui-monospace,
      monospace;
    word-break: break-all;
    resize: vertical;
  }
  :global(.field.target) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  p {
    order: 1;
    grid-column: 1 / -1;
    color: var(--tone);
    font-size: var(--text-small);
  }
</style>
