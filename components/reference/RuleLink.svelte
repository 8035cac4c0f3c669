<script lang="ts">
  import { RULE_TOPICS, type RuleTopic } from '../../lib/report/rule-topics';
  import Icon from '../ui/Icon.svelte';
  import { hashOf } from '../session/routes.svelte';

  let { topic }: { topic: RuleTopic } = $props();
</script>

<a class="beside" href={hashOf({ view: 'rules', id: topic })}>
  <Icon name="book" size={13} />Rule: {RULE_TOPICS[topic]}
</a>

<style>
  a {
    justify-self: start;
    gap: 6px;
    min-height: 24px;
    color: var(--tone);
    font-size: var(--text-small);
    text-underline-offset: 2px;
  }
</style>
