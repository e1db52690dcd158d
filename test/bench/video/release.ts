import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inPackage } from '#infra/package-root';

/** Builds a commit in a folder that later runs reuse, and returns its `academy` command. */
export function buildRelease(commit) {
  const cwd = join(tmpdir(), `academy-${commit}`);
  if (!existsSync(join(cwd, 'dist/.web-stamp'))) {
    mkdirSync(cwd, { recursive: true });
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), commit], { cwd: inPackage('.') });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd });
    execFileSync('npm', ['run', 'build'], { cwd, stdio: 'inherit' });
  }
  return join(cwd, 'bin/academy.js');
}
