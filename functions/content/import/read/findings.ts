import type { Finding } from '#shared/content/authoring/files-api';
import { type Problem, toProblem } from '../../../platform/reading';
import type { Place } from '../../media';

/** A finding has both a file and a line, or neither. */
export type PlaceOrNone = Place | { file?: undefined };

/** Collects the problems and warnings in a course's files, so that one run reports them all. */
export class Findings {
  readonly problems: (Finding & PlaceOrNone)[] = [];
  readonly warnings: (Finding & PlaceOrNone)[] = [];

  add(file: string, { problems = [], warnings = [] }: { problems?: Problem[]; warnings?: Problem[] }) {
    for (const problem of problems) this.problems.push({ file, ...problem });
    for (const warning of warnings) this.warnings.push({ file, ...warning });
  }

  warn(place: Place, message: string) {
    this.warnings.push({ ...place, message });
  }

  /** Returns the result of `read`. If the file is unreadable, records a problem at `place` instead. */
  async attempt<Value>(place: PlaceOrNone, read: () => Promise<Value>) {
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
