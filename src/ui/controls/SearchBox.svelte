<script lang="ts">
  import Icon from './Icon.svelte';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<div>
  <Icon name="search" />
  <input class="field" type="search" aria-label={label} placeholder={label} dir="auto" bind:value />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1 1 14rem;
    align-items: center;
    max-width: 28rem;

    :global(svg) {
      position: absolute;
      left: var(--space-3);
      color: var(--muted);
    }
  }

  input {
    width: 100%;
    padding-left: 2.25rem;
  }
</style>
