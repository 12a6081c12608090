<script lang="ts">
  import Lazy from '../controls/Lazy.svelte';
  import Message from '../controls/Message.svelte';
  import Toasts from '../controls/Toasts.svelte';
  import { currentRoute } from '../router.svelte.ts';
  import { heldAudit } from '../saving/library.ts';
  import AuditRoute from './AuditRoute.svelte';
  import Header from './Header.svelte';

  const route = $derived(currentRoute());
  const held = $derived('id' in route ? heldAudit(route.id) : undefined);
</script>

<Header {held} />
<main tabindex="-1">
  {#key route}
    {#if route.page === 'audit'}
      <AuditRoute id={route.id}>
        {#snippet children(held)}
          <Lazy
            load={() => import('../result/ResultScreen.svelte')}
            props={{ saved: held.audit, onchange: (next) => held.change(next) }}
          />
        {/snippet}
      </AuditRoute>
    {:else}
      <Message title="There is no such page" text="The address may have been mistyped.">…</Message>
    {/if}
  {/key}
</main>
<Toasts />
