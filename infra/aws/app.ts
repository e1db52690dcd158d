import { join } from 'node:path';
import { type App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { buildBundles } from './bundles';
import { AcademyStack, type AcademyStackProps } from './stack';

/** Adds the academy's stack, and the checks that it must pass for the app to synthesise. */
export function addAcademy(app: App, props: Omit<AcademyStackProps, 'bundles'>, build = buildBundles) {
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  const bundles = build(props.manifest, join(app.outdir, 'bundles'));
  return new AcademyStack(app, { ...props, bundles });
}
