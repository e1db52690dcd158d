import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';

/** The LevelDB folders. Both are created, as is the files folder, before anything is written to either. */
const STORES = ['dynamodb', 'state'];
const FILES = 's3';

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

const holdsRecords = (store: string) =>
  namesIn(store).some((name) => /^\d+\.(log|ldb|sst)$/.test(name) && sizeOf(join(store, name)) > 0);

/** s3rver keeps a bucket's own settings under names that begin with a dot. */
const holdsObjects = (buckets: string) =>
  readdirSync(buckets, { withFileTypes: true }).some(
    (bucket) =>
      bucket.isDirectory() && namesIn(join(buckets, bucket.name)).some((name) => !name.startsWith('.')),
  );

function findDamage(dataFolder: string, store: string) {
  const names = namesIn(join(dataFolder, store));
  if (names.length === 0) return `${store}/ is missing or empty`;
  if (!names.includes('CURRENT')) return `${store}/CURRENT is missing`;
  const manifest = /^MANIFEST-\d+(?=\n$)/.exec(readFileSync(join(dataFolder, store, 'CURRENT'), 'utf8'))?.[0];
  if (!manifest) return `${store}/CURRENT is garbled`;
  if (sizeOf(join(dataFolder, store, manifest)) === 0) return `${store}/${manifest} is missing or empty`;
  if (!names.some((name) => /^\d+\.log$/.test(name)))
    return `the .log file in ${store}/, which holds the latest changes, is missing`;
  return undefined;
}

const damagedFolderError = (dataFolder: string, fault: string) =>
  new OperatorError(
    `The data folder ${dataFolder} is damaged: ${fault}. Nothing was deleted. Put back a copy of the whole folder, or start a new academy in another with --data.`,
  );

/** For damage that only LevelDB can detect, such as a missing file that its manifest lists. */
export function explainOpenError(dataFolder: string, error: Error) {
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return code === 'LEVEL_CORRUPTION' || message.startsWith('Corruption')
    ? damagedFolderError(dataFolder, `a file of records is missing or unreadable (${message})`)
    : new OperatorError(`The data folder ${dataFolder} cannot be opened: ${message}`);
}

/** Read-only. LevelDB treats a folder without `CURRENT` as new, and deletes the records in it. */
export function checkDataFolder(
  dataFolder: string,
  { holdsFiles, holdsTable }: Record<'holdsFiles' | 'holdsTable', boolean>,
) {
  const hasBucket = namesIn(join(dataFolder, FILES)).length > 0;
  const [hasTable, hasState] = STORES.map((store) => holdsRecords(join(dataFolder, store)));
  // A first start that was killed early leaves nothing to lose.
  if (!hasBucket && !hasTable && !hasState) return;
  const faults = STORES.flatMap((store) => findDamage(dataFolder, store) ?? []);
  if (holdsFiles && !existsSync(join(dataFolder, FILES))) faults.push(`${FILES}/ is missing`);
  if (faults.length > 0) throw damagedFolderError(dataFolder, faults.join(', and '));
  // The state is written before the table, and the table before any file.
  if (hasTable && !hasState) throw damagedFolderError(dataFolder, 'the records in state/ have been emptied');
  if (holdsTable && !hasTable && hasBucket && holdsObjects(join(dataFolder, FILES)))
    throw damagedFolderError(dataFolder, 'the records in dynamodb/ have been emptied');
}
