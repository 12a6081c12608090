import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { SourceFile } from '../model/audit.ts';
import { explained } from './errors.ts';
import { FORMAT_VERSION, migrated } from './migrations.ts';

/** A draft has the shape of an audit, but has not been checked yet. */
export type Section = 'audits' | 'drafts';

const SECTIONS = ['audits', 'drafts'] as const;
const STORES = [...SECTIONS, 'files'] as const;

interface Schema extends DBSchema {
  audits: { key: string; value: unknown };
  drafts: { key: string; value: unknown };
  files: { key: [section: Section, id: string, key: string]; value: SourceFile };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** The browser's database. Every failure comes out as a `StorageError`. */
export class Database {
  #connection?: Promise<IDBPDatabase<Schema>>;

  read<T>(work: (transaction: Transaction<'readonly'>) => Promise<T>): Promise<T> {
    return this.#transact('readonly', work);
  }

  /** All of it is written, or none, even if the tab closes half-way. */
  write<T>(work: (transaction: Transaction<'readwrite'>) => Promise<T>): Promise<T> {
    return this.#transact('readwrite', work);
  }

  erase(): Promise<void> {
    return this.write(async (transaction) => {
      for (const name of STORES) await transaction.objectStore(name).clear();
    });
  }

  async #transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    let transaction: Transaction<Mode>;
    try {
      transaction = (await (this.#connection ??= this.#open())).transaction(STORES, mode);
    } catch (error) {
      this.#connection = undefined;
      throw explained(error);
    }
    try {
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      abandon(transaction);
      throw explained(transaction.error ?? error);
    }
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const letGo = () => {
      void this.#connection?.then((connection) => connection.close());
      this.#connection = undefined;
    };
    return openDB<Schema>('intact', FORMAT_VERSION, {
      async upgrade(database, version, _, transaction) {
        if (version === 0) return STORES.forEach((name) => database.createObjectStore(name));
        for (const section of SECTIONS) {
          for await (const cursor of transaction.objectStore(section)) {
            await cursor.update(migrated(cursor.value, version));
          }
        }
      },
      // A newer Intact in another tab cannot upgrade the database while this one holds it open.
      blocking: letGo,
      terminated: letGo,
    });
  }
}

function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It had already ended.
  }
}
