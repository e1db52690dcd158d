import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import * as z from 'zod';
import { OperatorError } from '#infra/operator-error';
import { inPackage } from '#infra/package-root';
import { LANGUAGE_CODE, SOURCE_LANGUAGE } from '#shared/text/languages';
import { keyOf } from '#shared/text/messages';

type Tokens = ReturnType<typeof compileMessageOrThrow>;

export const CATALOGUES = inPackage('languages');

const catalogueFile = z.record(z.string(), z.string());

export function readCatalogue(file: string) {
  try {
    // Notepad saves a byte order mark, which the decoder drops.
    return existsSync(file)
      ? catalogueFile.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))))
      : {};
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new OperatorError(`${file} cannot be used: ${reason}`);
  }
}

const valuesIn = (tokens: Tokens): string[] =>
  tokens.flatMap((token) => {
    if (typeof token === 'string') return token.match(/<\/?\w+>/g) ?? [];
    const [name, , cases] = token;
    const nested =
      typeof cases === 'object' ? Object.values(cases ?? {}).filter((each) => Array.isArray(each)) : [];
    return [`{${name}}`, ...nested.flatMap((each) => valuesIn(each as Tokens))];
  });

/** A translation that loses a price or a link would mislead, so it must use exactly its English's values and tags. */
export function compileTranslation(id: string, text: string) {
  const tokens = compileMessageOrThrow(text);
  const [wanted, given] = [new Set(valuesIn(compileMessageOrThrow(id))), new Set(valuesIn(tokens))];
  const [lacking, unknown] = [
    [...wanted].find((each) => !given.has(each)),
    [...given].find((each) => !wanted.has(each)),
  ];
  if (lacking ?? unknown)
    throw new Error(lacking ? `It lacks ${lacking}.` : `The English has no ${unknown}.`);
  return tokens;
}

/** An empty text is not translated yet. */
export function compileCatalogue(files: string[]) {
  const [compiled, ids] = [new Map<string, Tokens>(), new Map<string, string>()];
  for (const file of files)
    for (const [id, text] of Object.entries(readCatalogue(file)).filter(([, each]) => each.trim()))
      try {
        const key = keyOf(id);
        if ((ids.get(key) ?? id) !== id)
          throw new Error(`It has the same hash as "${ids.get(key)}". Reword one.`);
        ids.set(key, id);
        compiled.set(key, compileTranslation(id, text));
      } catch (error) {
        throw new OperatorError(`${file}, at "${id}": ${(error as Error).message}`);
      }
  return Object.fromEntries(compiled);
}

export function listLanguages() {
  const codes = readdirSync(CATALOGUES).flatMap((name) =>
    name.endsWith('.json') ? basename(name, '.json') : [],
  );
  const misnamed = codes.find((code) => !LANGUAGE_CODE.test(code));
  if (misnamed)
    throw new OperatorError(
      `Name ${misnamed}.json by its language's code in small letters, such as ta.json.`,
    );
  return [...new Set([SOURCE_LANGUAGE, ...codes.toSorted()])];
}

/** Writes `#catalogues`, which the browser, the renderer and the functions that send mail all import. */
export function writeCatalogues() {
  const [folder, codes] = [inPackage('dist/languages'), listLanguages()];
  const compiled = codes.map((code) =>
    compileCatalogue(['.', 'corrections'].map((each) => join(CATALOGUES, each, `${code}.json`))),
  );
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const entries = codes.map((code, at) => {
    writeFileSync(join(folder, `${code}.js`), `export default ${JSON.stringify(compiled[at])};\n`);
    const name = new Intl.DisplayNames(code, { type: 'language' }).of(code);
    const load =
      code === SOURCE_LANGUAGE ? 'async () => ({ default: CORRECTIONS })' : `() => import('./${code}.js')`;
    return `{ code: '${code}', name: ${JSON.stringify(name)}, load: ${load} }`;
  });
  writeFileSync(
    join(folder, 'index.js'),
    `import CORRECTIONS from './${SOURCE_LANGUAGE}.js';\nexport { CORRECTIONS };\nexport const LANGUAGES = [${entries.join(', ')}];\n`,
  );
}
