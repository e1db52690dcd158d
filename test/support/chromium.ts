import { launchChromium as launch } from '../../scripts/chromium';

/** A test's tabs need no isolation from each other, and each further process costs a start. */
export const FEWER_PROCESSES = [
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--disable-site-isolation-trials',
  '--enable-features=NetworkServiceInProcess2',
  '--num-raster-threads=1',
];

export const launchChromium = (flags = []) => launch(['--disable-gpu', '--disable-quic', ...flags]);
