import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync, type Metafile } from 'esbuild';
import { RASTERISER_FILE } from '#functions/assessment/certificates/pages/rasteriser-file';
import { fontFiles } from '#functions/platform/documents/font-files';
import type { FunctionSpec } from '../functions';
import { inPackage } from '../package-root';

/** The custom resource's handler, which belongs to the stack and so is not in the manifest. */
export const SECRETS_FUNCTION = 'stack-secrets';

export const PROVIDERS_FUNCTION = 'stack-providers';

export const EDGE_FUNCTION = 'stack-edge';

/** What went into each bundle. It lies beside their folders, and so is not deployed. */
export const METAFILES = 'metafiles.json';

/** CommonJS dependencies call `require` for Node's own modules, and an ES module has none. */
const REQUIRE_SHIM =
  "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);";

/** fontkit's Unicode tables, which it reads from beside its own code. */
const UNICODE_TABLES = 'node_modules/unicode-properties/data.trie';

/** sharp's native builds only suit the machine that installed them, so ship its WebAssembly fallback. */
const SHARP_PACKAGES = ['sharp', '@img/sharp-wasm32', '@img/colour', 'detect-libc', 'semver', 'tslib'];

/** React renders to a web stream. A test holds that nothing else needs one. */
const RENDERING_ENTRY = 'functions/entries/pages.ts';

/** Lingui's compiler is a bundle of its own, which `message-compiler.cjs` requires on first use. */
const COMPILER_FILE = 'compile-message.cjs';

const buildCompiler = (folder: string) =>
  buildSync({
    absWorkingDir: inPackage(),
    entryPoints: ['@lingui/message-utils/compileMessage'],
    outfile: join(folder, COMPILER_FILE),
    bundle: true,
    platform: 'node',
    minify: true,
  });

/** Fonts, the rasteriser and sharp load from package files, so copy them to where `require` looks. */
function copyRuntimeAssets(folder: string, { outputs }: Metafile) {
  const holds = (source: string) => Object.values(outputs).some(({ inputs }) => source in inputs);
  const carry = (file: string) =>
    cpSync(inPackage('node_modules', file), join(folder, 'node_modules', file), { recursive: true });
  if (holds('functions/content/media/pictures.ts')) SHARP_PACKAGES.forEach(carry);
  if (holds('functions/assessment/certificates/pages/rasteriser-file.ts')) carry(RASTERISER_FILE);
  if (!holds('functions/platform/documents/font-files.ts')) return;
  cpSync(inPackage(UNICODE_TABLES), join(folder, basename(UNICODE_TABLES)));
  for (const file of [...fontFiles(400), ...fontFiles(700)]) carry(file);
}

/** Bundles the SDK too, so that what was tested is what runs. */
export function buildBundle(entry: string, folder: string) {
  const { metafile } = buildSync({
    absWorkingDir: inPackage(),
    entryPoints: [{ in: entry, out: 'index' }],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Code behind an `import()` goes in a separate chunk, which a cold start does not even parse.
    splitting: true,
    platform: 'node',
    format: 'esm',
    // The oldest Node that the tests load the bundles in.
    target: 'node20',
    external: ['sharp', `./${COMPILER_FILE}`],
    alias: { '@lingui/message-utils/compileMessage': './infra/aws/message-compiler.cjs' },
    // The SDK works without web streams, and its checks for them would load them at each cold start.
    define: entry === RENDERING_ENTRY ? undefined : { ReadableStream: 'undefined' },
    mainFields: ['module', 'main'],
    banner: { js: REQUIRE_SHIM },
    minify: true,
    // Stack traces in the logs stay readable, without the cost of a source map at each cold start.
    keepNames: true,
    metafile: true,
    logLevel: 'warning',
  });
  buildCompiler(folder);
  copyRuntimeAssets(folder, metafile);
  return metafile;
}

/** Bundles each function separately, into its own folder. */
export function buildBundles(manifest: FunctionSpec[], outdir: string) {
  const entries = Object.entries({
    ...Object.fromEntries(manifest.map(({ name }) => [name, `functions/entries/${name}.ts`])),
    [EDGE_FUNCTION]: 'infra/aws/edge/handler.ts',
    [PROVIDERS_FUNCTION]: 'infra/aws/social/handler.ts',
    [SECRETS_FUNCTION]: 'infra/aws/secrets/handler.ts',
  });
  const folderOf = (name: string) => join(outdir, name);
  rmSync(outdir, { recursive: true, force: true });
  const metafiles = new Map(entries.map(([name, entry]) => [name, buildBundle(entry, folderOf(name))]));
  writeFileSync(join(outdir, METAFILES), JSON.stringify([...metafiles]));
  return { folderOf, metafiles };
}

export type Bundles = ReturnType<typeof buildBundles>;
