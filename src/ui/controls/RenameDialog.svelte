<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    name: string;
    action?: string;
    required?: boolean;
    onrename(name: string): void;
    onclose(): void;
  }

  let { title, name, action = 'Rename', required = false, onrename, onclose }: Props = $props();
  const form = $props.id();
  let typed = $state(untrack(() => name));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onrename(typed.trim());
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form id={form} {onsubmit}>
    <label class="labelled">
      Name
      <input
        class="field"
        dir="auto"
        maxlength="200"
        pattern={required ? '.*\\S.*' : undefined}
        {required}
        bind:value={typed}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  </form>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" {form}>{action}</button>
  {/snippet}
</Dialog>
