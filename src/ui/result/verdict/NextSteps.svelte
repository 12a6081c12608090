<!-- @component What to do about a damaged version, or with a repaired one. -->
<script lang="ts">
  import Icon from '../../controls/Icon.svelte';
  import type { Mending } from '../mending.svelte.ts';
  import type { Review } from '../review.svelte.ts';

  let { review, mending }: { review: Review; mending: Mending } = $props();

  const { verdict, story } = $derived(review.version);
</script>

{#if verdict === 'damaged' || mending.restoredCount}
  <div class="row">
    {#if mending.restoredCount}
      <button type="button" class="button primary" onclick={() => mending.download()}>
        <Icon name="download" />Download the repaired copy
      </button>
      {#if mending.canCopy}
        <button type="button" class="button" onclick={() => mending.copy()}>
          <Icon name="copy" />Copy its text
        </button>
      {/if}
    {/if}
    {#if verdict === 'damaged'}
      <button type="button" class="button" onclick={() => mending.restore()}>
        <Icon name="undo" />Restore all serious
      </button>
      <button type="button" class="button" onclick={() => mending.copyCorrectionRequest()}>
        <Icon name="copy" />Copy a correction request
      </button>
      <p class="muted">{story.advice}</p>
    {/if}
  </div>
{/if}

<style>
  .row {
    grid-column: 1 / -1;
  }

  p {
    flex: 1 1 16rem;
    font-size: var(--text-small);
  }

  @media (width < 30rem) {
    .button {
      flex: auto;
    }
  }

  @media (width >= 60rem) {
    p {
      margin-left: var(--space-2);
    }
  }
</style>
