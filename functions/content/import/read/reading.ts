import type { CourseSource, OnProgress } from '../../media';
import type { DraftBank } from '../draft';
import type { CourseFile } from './course-file';
import type { Findings } from './findings';

export interface Reading {
  source: CourseSource;
  findings: Findings;
  onProgress?: OnProgress;
  /** Is given what each file of questions holds, even one that has problems. */
  onQuestions?: (bank: DraftBank) => void;
}

export type NamedCourseFile = CourseFile & { file: string };
