<!-- @component A component whose script is fetched when it is first shown. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';

  let { load, props }: { load(): Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <div class="page">
    <div class="notice serious" role="alert">
      <p>This part of Intact could not be loaded. Connect to the network, then reload the page.</p>
      <button type="button" class="button" onclick={() => location.reload()}>Reload</button>
    </div>
  </div>
{/await}
