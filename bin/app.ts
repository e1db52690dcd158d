import { resolve } from 'node:path';
import { App } from 'aws-cdk-lib';
import { canRender } from '#functions/platform/documents/fonts';
import { addAcademy } from '#infra/aws/app';
import { configFile, readConfig } from '#infra/config';
import { FUNCTIONS } from '#infra/functions';
import { OperatorError } from '#infra/operator-error';
import { inPackage } from '#infra/package-root';

try {
  const config = readConfig(resolve(inPackage(), configFile()));
  if (config.seller && !canRender(`${config.seller.name} ${config.seller.address}`.replace(/\s/g, ' ')))
    throw new OperatorError(
      "An invoice cannot print the seller's name or address. Write them in English letters.",
    );
  const app = new App();
  addAcademy(app, {
    config,
    manifest: FUNCTIONS,
    webFolder: inPackage('dist/web'),
  });
  app.synth();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
