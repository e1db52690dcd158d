// Gives each catalogue an empty entry for every new message, and drops those that are gone. An argument adds that language.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODE, SOURCE_LANGUAGE } from '#shared/text/languages';
import { CATALOGUES, listLanguages, readCatalogue } from '../web/build/messages/catalogues';
import { extractMessages } from '../web/build/messages/extract';

const added = process.argv.slice(2);
if (!added.every((code) => LANGUAGE_CODE.test(code))) {
  console.error("Give a language's code in small letters, such as ta.");
  process.exit(1);
}

const ids = extractMessages();
for (const code of new Set([...listLanguages(), ...added])) {
  for (const id of Object.keys(readCatalogue(join(CATALOGUES, 'corrections', `${code}.json`))))
    if (!ids.includes(id))
      console.log(
        `corrections/${code}.json: "${id}" is no message. Keep it only if it is a text of your own.`,
      );
  if (code === SOURCE_LANGUAGE) continue;
  const file = join(CATALOGUES, `${code}.json`);
  const known = new Map(Object.entries(readCatalogue(file)));
  const entries = ids.map((id) => [id, known.get(id) ?? ''] as const);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), undefined, 2)}\n`);
  console.log(`${code}.json: ${entries.filter(([, text]) => !text).length} of ${ids.length} to translate`);
}
