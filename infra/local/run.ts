import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CONFIG_FILE, readConfig } from '../config';
import { inPackage } from '../package-root';
import { startCloud } from './cloud';
import { startMigrations } from './migrate';
import { keysFrom } from './razorpay/keys';
import type { WebSource } from './site/web-origin';

export interface RunOptions {
  port: number;
  data: string;
  empty?: boolean;
}

/** The configuration in the current folder if there is one, with mail on: the inbox is always there. */
function localConfig() {
  const config = readConfig(existsSync(CONFIG_FILE) ? CONFIG_FILE : inPackage(CONFIG_FILE));
  return { mail: { from: 'academy@example.com' }, ...config };
}

/** Runs the academy until the process is told to end. */
export async function runAcademy({ port, data, empty = false }: RunOptions, web: WebSource) {
  // Metrics are lines of JSON on the standard output, which only CloudWatch reads.
  process.env.POWERTOOLS_METRICS_DISABLED = 'true';
  const cloud = await startCloud({
    config: localConfig(),
    dataFolder: resolve(data),
    port,
    web,
    razorpay: keysFrom(process.env),
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void cloud.stop().finally(() => process.exit(0)));
  }

  // The first start decides, so that an academy started empty never gets demo data.
  const wantsDemo = await cloud.state.once('wants-demo', () => !empty);
  if (wantsDemo) {
    await cloud.state.once('has-demo', async () => {
      console.error('Loading the demo academy…');
      await (await import('./demo')).loadDemo(cloud);
      return true;
    });
  }
  startMigrations(cloud.functions);
  cloud.functions.startSchedules();
  console.log(`Ready: ${cloud.address.url}`);
  console.error(
    `${wantsDemo ? 'Demo logins' : 'How to log in as staff,'} and the inbox: ${cloud.address.url}/local`,
  );
}
