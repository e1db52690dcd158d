// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const node = (...args) => [process.execPath, args];

const STEPS = {
  packages: {
    label: 'Installing packages',
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.academy-stamp',
    command: [
      'npm',
      ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
    ],
  },
  cli: {
    label: 'Building the command',
    inputs: ['package-lock.json', 'scripts/build-cli.js', 'bin', 'functions', 'infra', 'shared'],
    stamp: 'dist/.cli-stamp',
    command: node('scripts/build-cli.js'),
  },
  web: {
    label: 'Building the web app',
    inputs: ['package-lock.json', 'languages', 'shared', 'web'],
    stamp: 'dist/.web-stamp',
    command: node('--import', 'tsx', 'web/build/build.ts'),
  },
};

function filesIn(input) {
  // An editor's lock file is a dangling symlink.
  const found = statSync(join(root, input), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.isFile() ? [input] : [];
  return readdirSync(join(root, input))
    .sort()
    .flatMap((name) => filesIn(join(input, name)));
}

/** Hashes content, since a checkout or a copy changes every file's modification time. */
function fingerprint({ inputs }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function isFresh(step) {
  const stamp = join(root, step.stamp);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(step);
}

export function markFresh(name, value = fingerprint(STEPS[name])) {
  const stamp = join(root, STEPS[name].stamp);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, value);
}

/** A restarted container reuses process ids, so a killed build's pid may equal this process's. */
function isAlive(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Several commands may start at once in one checkout. One builds, and the others wait for it. */
function alone(work) {
  const lock = join(root, '.cache/build.lock');
  mkdirSync(dirname(lock), { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      const holder = existsSync(lock) && Number(readFileSync(lock, 'utf8'));
      if (holder === 0 || (holder && !isAlive(holder))) rmSync(lock, { force: true });
    }
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function run(name) {
  const step = STEPS[name];
  if (isFresh(step)) return true;
  console.error(`${step.label}…`);
  const before = fingerprint(step);
  const [program, args] = step.command;
  // Standard output is kept for the command's own result, which may be JSON.
  const options = {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: program === 'npm' && process.platform === 'win32',
  };
  const succeeded = spawnSync(program, args, options).status === 0;
  if (succeeded) markFresh(name, before);
  else console.error(`${step.label} failed.`);
  return succeeded;
}

/** Brings the named steps up to date, in order, and ends the process if one fails. */
export function refresh(names) {
  for (const name of names) {
    if (!isFresh(STEPS[name]) && !alone(() => run(name))) process.exit(1);
  }
}
