import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { addAcademy } from '#infra/aws/app';
import { CONFIG_FILE, readConfig } from '#infra/config';
import { FUNCTIONS } from '#infra/functions';
import { inPackage } from '#infra/package-root';
import { scratchFolder } from '#test/scratch';

function stubWebApp() {
  const folder = scratchFolder();
  for (const file of [
    'index.html',
    'icon.svg',
    'assets/app-1.js',
    'assets/worker-1.mjs',
    'assets/jpeg-1.wasm',
  ]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file);
  }
  return folder;
}

/** Bundling takes most of a synthesis, and has a test file of its own. */
function stubBundles() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.mjs'), '');
  return { folderOf: () => folder };
}

/** The app as `cdk synth` builds it, checks included, but around stubs of the web app and the bundles. */
export function academyApp({ config = {}, manifest = FUNCTIONS, webFolder = stubWebApp() } = {}) {
  const { context } = JSON.parse(readFileSync(inPackage('cdk.json'), 'utf8'));
  const app = new App({ context, outdir: scratchFolder() });
  const settled = {
    ...readConfig(inPackage(CONFIG_FILE)),
    stage: 'test',
    region: 'ap-south-1',
    mail: undefined,
    ...config,
  };
  return { app, stack: addAcademy(app, { config: settled, manifest, webFolder }, stubBundles) };
}

/** A template's value as text, with each reference written `<LogicalId>` or `<LogicalId.Attribute>`. */
export function text(value) {
  if (value['Fn::Join']) return value['Fn::Join'][1].map(text).join(value['Fn::Join'][0]);
  if (value['Fn::GetAtt']) return `<${value['Fn::GetAtt'].join('.')}>`;
  return value.Ref ? `<${value.Ref}>` : value;
}

/** Takes seconds, so a test file does it once. A resource is its properties, with `id` and `resource` added. */
export function synthesise(options) {
  const { app, stack } = academyApp(options);
  const assembly = app.synth();
  const { template, terminationProtection } = assembly.getStackArtifact(stack.artifactId);
  const byId = (id) => ({ id, resource: template.Resources[id], ...template.Resources[id].Properties });
  const all = (type) =>
    Object.keys(template.Resources)
      .filter((id) => template.Resources[id].Type.replace(/^AWS::/, '') === type)
      .map(byId);
  return {
    name: stack.stackName,
    stackCount: assembly.stacks.length,
    outdir: app.outdir,
    template,
    terminationProtection,
    byId,
    all,
    /** The resource that a `Ref` or a `Fn::GetAtt` names. */
    follow: (reference) => byId(reference.Ref ?? reference['Fn::GetAtt'][0]),
    only(type) {
      const found = all(type);
      if (found.length !== 1) throw new Error(`The stack has ${found.length} of ${type}.`);
      return found[0];
    },
  };
}
