// Installs the locked dependencies if any is missing or of another version. Needs nothing but Node.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([path, { version, optional }]) =>
  path === '' ||
  optional ||
  (existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies…');
  // Under `npm install -g` of a git URL, this inherits the setting that makes an install global.
  execSync('npm ci --global=false --ignore-scripts --no-audit --no-fund --include=dev --loglevel=error', {
    stdio: 'inherit',
  });
}
