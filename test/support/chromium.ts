import { launchChromium as launch } from '../../scripts/chromium';

/** A test's tabs need no isolation from each other, and each further process costs a start. */
export const FEWER_PROCESSES = [
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--disable-site-isolation-trials',
  '--enable-features=NetworkServiceInProcess2',
  '--num-raster-threads=1',
];

/** Few of a test's pages live long enough to repay V8's optimising compilers, and no core is free for its helper threads. */
export const LESS_COMPILING =
  '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=100000 --no-concurrent-sparkplug --single-threaded-gc --min-semi-space-size=32';

export const launchChromium = (flags = []) => launch(['--disable-gpu', '--disable-quic', ...flags]);
