<!-- @component What the user must know on any screen: work that is not saved, and an update that waits. -->
<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import { form } from '../new-check/current-form.ts';
  import { exportAudits } from '../saving/audit-files.ts';
  import type { HeldAudit } from '../saving/held-audit.svelte.ts';
  import { unsavedAudits } from '../saving/library.ts';
  import { withoutSaving } from '../saving/preferences.ts';
  import { offline } from './offline.svelte.ts';

  let { held }: { held?: HeldAudit } = $props();

  let isPutOff = $state(false);
</script>

<aside aria-label="Notices" aria-live="polite">
  {#if held?.state === 'failed'}
    <div class="notice review">
      <Icon name="alert" />
      <p>
        <strong>This audit is not saved</strong>, and will be gone when you close this tab. {held.problem}
      </p>
      <button type="button" class="button small" onclick={() => exportAudits([held.audit])}>
        Save as an audit file
      </button>
      <button type="button" class="button small" onclick={() => held.save()}>Try again</button>
    </div>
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
  .notice {
    padding-inline: var(--gutter);
    border-radius: 0;
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
