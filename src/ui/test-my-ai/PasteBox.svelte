<!-- @component The one box of a screen. Files that are dropped anywhere on the screen go into it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Content from '../new-check/Content.svelte';
  import { fromDrop, holdsFiles } from '../new-check/picked-files.ts';
  import { receive } from '../new-check/receive.ts';

  let props: ComponentProps<typeof Content> = $props();
  let content: Content;

  export const focus = (): Promise<void> => content.focus();

  function ondrop(event: DragEvent) {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    receive(props.of, fromDrop(event.dataTransfer!), 'replace');
  }
</script>

<svelte:document {ondrop} />

<Content bind:this={content} {...props} />
