import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Database } from './database.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { Shelf } from './shelf.ts';
import { decision, fullAudit } from './testing/audits.ts';

const newTab = () => new Shelf(new Database(), 'audits');
const version = (content) => ({ files: [{ content }] });
const contentsOf = (audit) => audit.versions.map(({ files }) => files[0].content);

let shelf;
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  shelf = newTab();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('an audit comes back as it was saved', async () => {
  await shelf.save(fullAudit());
  expect(await newTab().load(fullAudit().id)).toEqual(fullAudit());
});

test('the list has the latest first, and no drafts', async () => {
  await shelf.save({ ...fullAudit(), id: 'older' });
  await shelf.save({ ...fullAudit(), id: 'newer', updated: '2027-01-01T00:00:00.000Z' });
  await new Shelf(new Database(), 'drafts').save({ ...fullAudit(), id: 'draft' });
  expect((await shelf.list()).outlines.map(({ id }) => id)).toEqual(['newer', 'older']);
});

test('a decision is saved without writing the documents again', async () => {
  const saved = await shelf.save(fullAudit());
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await shelf.save({ ...saved, decisions: [] }, saved);
  expect(put.mock.contexts.map(({ name }) => name)).toEqual(['audits']);
});

test('no file outlasts its version or its audit', async () => {
  const saved = await shelf.save(fullAudit());
  await shelf.save({ ...fullAudit(), id: `${saved.id}0` });
  await shelf.save({ ...saved, versions: [] }, saved);
  expect(await shelf.rescue(saved.id)).toEqual(saved.original.files);
  await shelf.remove(saved.id);
  expect(await shelf.rescue(saved.id)).toEqual([]);
  expect(await shelf.rescue(`${saved.id}0`)).toHaveLength(3);
});

test('a write that runs out of room says so, and leaves the earlier state whole', async () => {
  const saved = await shelf.save(fullAudit());
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'files') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  await expect(shelf.save({ ...saved, versions: [version('new')] }, saved)).rejects.toMatchObject({
    reason: 'full',
  });
  expect(await newTab().load(saved.id)).toEqual(fullAudit());
});

test('a browser without storage is told from a newer release in another tab', async () => {
  await shelf.list();
  await openDB('intact', FORMAT_VERSION + 1);
  await expect(shelf.list()).rejects.toMatchObject({ reason: 'newer' });
  vi.stubGlobal('indexedDB', undefined);
  await expect(shelf.list()).rejects.toMatchObject({ reason: 'unavailable' });
});

test.each([
  ['outline is garbled', (database) => database.put('audits', { id: 'bad', versions: 3 }, 'bad')],
  ['file is gone', async (database) => database.delete('files', (await database.getAllKeys('files'))[0])],
])('an audit whose %s is listed as damaged, and the others still open', async (_, spoil) => {
  await shelf.save({ ...fullAudit(), id: 'bad' });
  await shelf.save({ ...fullAudit(), id: 'good' });
  await spoil(await openDB('intact'));
  expect(await shelf.list()).toMatchObject({ outlines: [{ id: 'good' }], damaged: ['bad'] });
  await expect(shelf.load('bad')).rejects.toMatchObject({ reason: 'damaged' });
  expect((await shelf.rescue('bad')).length).toBeGreaterThanOrEqual(2);
});

describe('two tabs on one audit', () => {
  async function afterBoth(first, second) {
    const { id } = await shelf.save(fullAudit());
    const [one, other] = [await newTab().load(id), await newTab().load(id)];
    await shelf.save({ ...one, ...first(one) }, one);
    const merged = await shelf.save({ ...other, ...second(other) }, other);
    expect(await newTab().load(id)).toEqual(merged);
    return merged;
  }

  test('keep the decisions of both, and a withdrawn one stays withdrawn', async () => {
    const { decisions } = await afterBoth(
      () => ({ decisions: [decision('a')] }),
      ({ decisions }) => ({ decisions: [...decisions, decision('b')] }),
    );
    expect(decisions.map(({ id }) => id)).toEqual(['a', 'b']);
  });

  test('leave the same objects in place where the other changed nothing', async () => {
    const saved = await shelf.save(fullAudit());
    await newTab().save({ ...saved, decisions: [] }, saved);
    const { versions, decisions } = await shelf.load(saved.id, saved);
    expect(versions).toBe(saved.versions);
    expect(decisions).toEqual([]);
  });

  test('keep the versions that both added', async () => {
    const add = (text) => (audit) => ({ versions: [...audit.versions, version(text)] });
    expect(contentsOf(await afterBoth(add('first'), add('second'))).slice(1)).toEqual(['second', 'first']);
  });

  test('keep a title from one and a setting from each', async () => {
    const merged = await afterBoth(
      ({ settings }) => ({ title: 'Renamed', settings: { ...settings, tolerance: 1 } }),
      ({ settings }) => ({ settings: { ...settings, keyColumn: 'SKU' } }),
    );
    expect(merged).toMatchObject({ title: 'Renamed', settings: { tolerance: 1, keyColumn: 'SKU' } });
  });

  test('bring back whole an audit that one deleted and the other then changed', async () => {
    const saved = await shelf.save(fullAudit());
    await newTab().remove(saved.id);
    await shelf.save({ ...saved, title: 'Still wanted' }, saved);
    expect(await newTab().load(saved.id)).toEqual({ ...fullAudit(), title: 'Still wanted' });
  });
});
