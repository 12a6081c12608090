import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|notice|copying)/i;
const RULE = `\n\n${'-'.repeat(72)}\n\n`;

/** The service worker is bundled after the notices are written. */
const IN_SERVICE_WORKER = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

/** The licence notices of every package that ends up in a bundle. */
export class Licences {
  readonly #folders = new Set(IN_SERVICE_WORKER.map((name) => join('node_modules', name)));

  /** Each bundle needs one: the page's, and the workers'. */
  collector(): Plugin {
    return {
      name: 'intact:collect-licences',
      renderChunk: (_, { moduleIds }) => {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replace(/^\0/, '').replaceAll('\\', '/'))?.[0];
          if (folder) this.#folders.add(folder);
        }
      },
    };
  }

  text(): string {
    const notices = [...new Set([...this.#folders].map(noticeOf))].sort();
    return [`Intact\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...notices].join(RULE) + '\n';
  }
}
