import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FLAGS = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** A test's tabs need no isolation from each other, and each further process costs a start. */
export const FEWER_PROCESSES = [
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--disable-site-isolation-trials',
  '--enable-features=NetworkServiceInProcess2',
  '--num-raster-threads=1',
];

function findChromium() {
  // The headless shell is the same engine, and opens a tab sooner.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

export const launchChromium = (flags = []) =>
  chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
