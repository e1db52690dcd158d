import type { Finding } from '#shared/content/authoring/files-api';
import { type FileProblem, toProblem } from '../../../platform/file-problems';
import type { FileLocation } from '../../media';

/** A finding has both a file and a line, or neither. */
export type OptionalFileLocation = FileLocation | { file?: undefined };

/** Collects the problems and warnings in a course's files, so that one run reports them all. */
export class Findings {
  readonly problems: (Finding & OptionalFileLocation)[] = [];
  readonly warnings: (Finding & OptionalFileLocation)[] = [];

  add(
    file: string,
    { problems = [], warnings = [] }: { problems?: FileProblem[]; warnings?: FileProblem[] },
  ) {
    for (const problem of problems) this.problems.push({ file, ...problem });
    for (const warning of warnings) this.warnings.push({ file, ...warning });
  }

  warn(place: FileLocation, message: string) {
    this.warnings.push({ ...place, message });
  }

  /** Returns the result of `read`. If the file is unreadable, records a problem at `place` instead. */
  async attempt<Value>(place: OptionalFileLocation, read: () => Promise<Value>) {
    try {
      return await read();
    } catch (error) {
      this.problems.push({ ...place, message: toProblem(error).message });
      return undefined;
    }
  }
}

export const inFileOrder = (findings: Finding[]) =>
  findings.toSorted((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
