<!-- @component What the user must know on any screen: work that is not saved, and an update that waits. -->
<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import { form } from '../new-check/current-form.ts';
  import type { HeldAudit } from '../saving/held-audit.svelte.ts';
  import { unsavedAudits } from '../saving/library.ts';
  import { withoutSaving } from '../saving/preferences.ts';
  import NotSaved from './NotSaved.svelte';
  import { offline } from './offline.svelte.ts';

  let { held }: { held?: HeldAudit } = $props();

  let isPutOff = $state(false);
</script>

<aside aria-label="Notices" aria-live="polite">
  {#if held?.state === 'failed'}
    {#key held}<NotSaved {held} />{/key}
  {/if}
  {#if offline.updateReady && !isPutOff}
    <div class="notice good">
      <Icon name="info" />
      <p>
        A newer Intact is ready. Updating reloads this page.
        {unsavedAudits().length > 0 || (withoutSaving.get() && !form.isEmpty)
          ? 'What you have not saved would be lost.'
          : 'Your work is kept.'}
      </p>
      <button type="button" class="button small primary" onclick={() => offline.update()}>Update now</button>
      <button type="button" class="button small" onclick={() => (isPutOff = true)}>Later</button>
    </div>
  {/if}
</aside>

<style>
  aside :global(.notice) {
    padding-inline: var(--gutter);
    border-radius: 0;
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
