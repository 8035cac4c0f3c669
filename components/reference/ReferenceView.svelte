<!-- One page of rules. Each topic is at `#/rules/` and its key. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { RULE_TOPICS, type RuleTopic } from '../../lib/report/rule-topics';
  import { followGamesInPlay } from '../session/analysis.svelte';
  import { hashOf, router } from '../session/routes.svelte';
  import { getSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import Equipment from './Equipment.svelte';
  import { DISPUTES, RULE_TEXT } from './rule-text';
  import TwoLetterWords from './TwoLetterWords.svelte';

  const session = getSession();

  let current = $derived(router.route.id);
  const { game } = $derived(session.analysis);
  const isInPlay = followGamesInPlay();
  // Only a finding leads from a game straight to a topic.
  const bookmark = router.route.id && router.from?.step;

  function reveal(section: HTMLElement): void {
    section.focus({ preventScroll: true });
    section.scrollIntoView({ block: section.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
  }

  // The topics share one history entry, so that one Back leaves the page.
  function jump(event: MouseEvent, id: string): void {
    event.preventDefault();
    router.replace({ view: 'rules', id });
    current = undefined;
    void tick().then(() => (current = id));
  }
</script>

{#snippet topic(key: RuleTopic, body: Snippet<[RuleTopic]>)}
  <section
    class="card stack"
    aria-label={RULE_TOPICS[key]}
    aria-current={key === current || undefined}
    tabindex="-1"
    {@attach key === current && reveal}
  >
    <h3 class="large">{RULE_TOPICS[key]}</h3>
    {@render body(key)}
  </section>
{/snippet}

{#snippet prose(key: RuleTopic)}
  {#each RULE_TEXT[key] ?? [] as paragraph (paragraph)}<p>{paragraph}</p>{/each}
{/snippet}

{#snippet disputes()}
  <dl class="tiled roomy" style:--column="340px">
    {#each Object.entries(DISPUTES) as [question, answer] (question)}
      <div>
        <dt>{question}</dt>
        <dd class="muted">{answer}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

{#snippet equipment()}<Equipment opened={game?.rules} />{/snippet}

{#snippet twos()}
  {#if isInPlay()}
    <p class="caption">These stay hidden while a game that is not over is open.</p>
  {:else if isInPlay() === false}
    <TwoLetterWords />
  {/if}
{/snippet}

<Page
  title="The rules in brief"
  note="The standard game, in our own words. At a tournament, its rule book and director decide."
>
  {#if bookmark}
    <div class="back">
      <Button variant="primary" icon="previous" onclick={() => history.back()}>
        Back to turn {bookmark}
      </Button>
    </div>
  {/if}
  <nav class="cluster" aria-label="Topics">
    {#each Object.entries(RULE_TOPICS) as [key, title] (key)}
      <a href={hashOf({ view: 'rules', id: key })} onclick={(event) => jump(event, key)}>{title}</a>
    {/each}
  </nav>
  <div class="tiled roomy" style:--column="340px">
    {#each Object.keys(RULE_TEXT) as RuleTopic[] as key (key)}{@render topic(key, prose)}{/each}
  </div>
  {@render topic('disputes', disputes)}
  {@render topic('tiles', equipment)}
  {@render topic('twos', twos)}
</Page>

<style>
  .back {
    align-self: start;
  }
  @media (min-height: 400px) {
    .back {
      position: sticky;
      top: var(--space-2);
      z-index: 1;
    }
  }
  nav {
    gap: 6px;
  }
  a {
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--surface);
    color: var(--text);
    font-size: var(--text-small);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  section {
    padding: var(--space-4);
    outline: none;
    scroll-margin-top: 52px;
  }
  section[aria-current] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  dt {
    font-weight: 600;
  }
</style>
