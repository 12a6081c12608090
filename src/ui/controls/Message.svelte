<!-- @component A screen that has only one thing to say. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<div class="page">
  <div>
    <h1>{title}</h1>
    <p class="lead">{text}</p>
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
  .page {
    max-width: 44rem;
  }
</style>
