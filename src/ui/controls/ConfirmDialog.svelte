<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm(): void;
    onclose(): void;
  }

  let { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button type="button" class="button primary danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
