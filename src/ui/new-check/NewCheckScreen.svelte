<script lang="ts">
  import { chatImport } from '../chat/dialog.svelte.ts';
  import Icon from '../controls/Icon.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { toast } from '../controls/toast.svelte.ts';
  import Examples from '../examples/Examples.svelte';
  import { go } from '../router.svelte.ts';
  import { addAudit, newAudit, type Documents } from '../saving/library.ts';
  import { withoutSaving } from '../saving/preferences.ts';
  import { form, restoredDraft } from './current-form.ts';
  import DocumentsForm from './DocumentsForm.svelte';
  import DraftKeeper from './DraftKeeper.svelte';

  let isPrivate = $state(withoutSaving.get() !== undefined);

  $effect(() => withoutSaving.set(isPrivate ? 'yes' : undefined));

  async function oncheck() {
    const { audit, state } = await addAudit(newAudit(form.title, form.documents), { save: !isPrivate });
    // If the audit could not be saved, the draft may be all that outlasts this tab.
    if (state !== 'failed') {
      form.clear();
      await (await restoredDraft()).keep(undefined);
    }
    go({ page: 'audit', id: audit.id });
  }

  function replace(message: string, change: () => void) {
    const undo = form.isEmpty ? undefined : form.mark();
    change();
    toast(message, { undo });
  }

  const onimport = (documents: Documents) =>
    replace('Look the documents over, then check them.', () => form.load(documents));
</script>

<div class="page">
  <div>
    <h1>Did the AI change something you didn’t ask for?</h1>
    <p class="lead">
      Give Intact your original and what came back. It ignores formatting, and shows what was lost, altered or
      invented.
    </p>
  </div>

  {#await restoredDraft() then draft}
    <DraftKeeper {draft} documents={isPrivate || form.isEmpty ? undefined : form.entered} />
    <DocumentsForm {form} {oncheck}>
      {#snippet sources()}
        <button type="button" class="button" onclick={() => chatImport.open()}>
          <Icon name="chat" />Import a chat export
        </button>
        {#if !form.isEmpty}
          <button type="button" class="button quiet" onclick={() => replace('Cleared.', () => form.clear())}>
            Start again
          </button>
        {/if}
      {/snippet}
      {#snippet options()}
        <label class="choice muted">
          <input type="checkbox" bind:checked={isPrivate} />Check without saving
        </label>
      {/snippet}
    </DocumentsForm>
    <Examples save={!isPrivate} />
  {/await}
</div>

{#if chatImport.isOpen}
  <Lazy
    load={() => import('../chat/ChatImport.svelte')}
    props={{ onimport, file: chatImport.file, onclose: () => chatImport.close() }}
  />
{/if}
