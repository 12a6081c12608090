<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';

  let { note, onsave, onclose }: { note: string; onsave(note: string): void; onclose(): void } = $props();

  let text = $derived(note);

  function save() {
    onsave(text);
    onclose();
  }
</script>

<Dialog title="Note" {onclose}>
  <label class="labelled">
    Your note, for the report
    <textarea
      class="field"
      rows="4"
      dir="auto"
      bind:value={text}
      onkeydown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && save()}></textarea>
  </label>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button type="button" class="button primary" onclick={save}>Save the note</button>
  {/snippet}
</Dialog>
