import { writeFileSync } from 'node:fs';
import { findBreakingChanges } from './openapi/breaking-changes';
import { COMMITTED_FILE, committedDocument, currentDocument } from './openapi/documents';

const current = currentDocument();
const breaks = findBreakingChanges(committedDocument(), current);
if (breaks.length > 0) {
  console.error(`This would break programs that use the API:\n${breaks.join('\n')}`);
  process.exit(1);
}

// A line for each path, so that a diff shows which of them changed.
const { paths, ...rest } = current;
const lines = Object.entries(paths).map(
  ([path, methods]) => `${JSON.stringify(path)}:${JSON.stringify(methods)}`,
);
writeFileSync(COMMITTED_FILE, `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.join(',\n')}\n}}\n`);
