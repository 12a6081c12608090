<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../../worker/bridge.ts';
  import Dialog from '../controls/Dialog.svelte';

  interface Props {
    format: string | undefined;
    onchoose(format: string | undefined): void;
    onclose(): void;
  }

  let { format, onchoose, onclose }: Props = $props();
  const form = $props.id();
  const catalogue = ask((engine) => engine.formats());
  let chosen = $state(untrack(() => format) ?? '');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onchoose(chosen || undefined);
    onclose();
  }
</script>

<Dialog title="Read as another format" {onclose}>
  <p class="muted">
    Intact tells the format from the name and the content. If it guessed wrong, choose the right one.
  </p>
  <form id={form} {onsubmit}>
    <label class="labelled">
      Format
      <select class="field" bind:value={chosen}>
        <option value="">Let Intact decide</option>
        {#await catalogue then formats}
          {#each formats.toSorted((a, b) => a.title.localeCompare(b.title, 'en')) as { id, title } (id)}
            <option value={id}>{title}</option>
          {/each}
        {:catch error}
          <option disabled>{error.message}</option>
        {/await}
      </select>
    </label>
  </form>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" {form}>Read it so</button>
  {/snippet}
</Dialog>
