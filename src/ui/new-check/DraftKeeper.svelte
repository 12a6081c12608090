<!-- @component Keeps a draft up to date, and says so when it cannot. -->
<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import type { Documents } from '../saving/library.ts';
  import type { Draft } from './draft.svelte.ts';

  let { draft, documents }: { draft: Draft; documents: Documents | undefined } = $props();

  $effect(() => void draft.keep(documents));
</script>

{#if draft.problem}
  <div class="notice review" role="status">
    <Icon name="alert" />
    <p>You can still check these documents, but a reload would lose them. {draft.problem}</p>
  </div>
{/if}
