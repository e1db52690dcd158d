import { readdirSync, readFileSync } from 'node:fs';
import { inPackage } from '#infra/package-root';
import { MARKER_CALL, messagesIn, parse } from './source';

export const sourcesIn = (...folders: string[]) =>
  folders.flatMap((folder) =>
    readdirSync(inPackage(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  );

/** The id of every message in the source, sorted. */
export function extractMessages() {
  const ids = sourcesIn('web/src', 'shared', 'functions').flatMap((file) => {
    const code = readFileSync(inPackage(file), 'utf8');
    return MARKER_CALL.test(code) ? messagesIn(parse(file, code)).map(({ id }) => id) : [];
  });
  return [...new Set(ids)].toSorted();
}
