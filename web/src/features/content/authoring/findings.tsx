import { Alert } from '@mantine/core';
import type { Finding } from '#shared/content/authoring/files-api';
import { pluralize } from '#shared/pluralize';
import { Lines } from './lines';

const describe = ({ file, line, message }: Finding) => (file ? `${file}, line ${line}: ${message}` : message);

/** The importer's problems and warnings. */
export function Findings({ problems, warnings }: { problems: Finding[]; warnings: Finding[] }) {
  return (
    <>
      {problems.length > 0 && (
        <Alert
          color="red"
          title={`${pluralize(problems.length, 'problem')} to mend. Nothing has been imported.`}
        >
          <Lines label="Problems" lines={problems.map(describe)} height={360} />
        </Alert>
      )}
      {warnings.length > 0 && (
        <Alert color="orange" title={pluralize(warnings.length, 'warning')}>
          <Lines label="Warnings" lines={warnings.map(describe)} />
        </Alert>
      )}
    </>
  );
}
