import type { CourseSource, OnProgress } from '../../media';
import type { DraftBank } from '../draft';
import type { CourseFile } from './course-file';
import type { Findings } from './findings';

export interface ReadContext {
  source: CourseSource;
  findings: Findings;
  onProgress?: OnProgress;
  /** Called with the contents of each question file, even a file that has problems. */
  onQuestions?: (bank: DraftBank) => void;
}

export type NamedCourseFile = CourseFile & { file: string };
