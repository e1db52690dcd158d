import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { inPackage } from '#infra/package-root';
import type { FigureName } from './figures';

export interface Slide {
  heading: string;
  points: string[];
  /** One of these three is shown beside the points. In a table, `|` splits cells and `*` highlights one. */
  table?: string[];
  code?: string;
  figure?: FigureName;
  /** The narration. `{1011|one zero one one}` is written one way and spoken another. */
  say: string;
}

export interface Lecture {
  title: string;
  /** Shown on the lecture's poster, instead of the course's art. */
  art?: FigureName;
  slides: Slide[];
}

export interface Chapter {
  name: string;
  paid?: boolean;
  /** Whether the chapter's slides are also offered as a PDF. */
  slides?: boolean;
  /** As in a course file, like the course's `certification`. */
  quiz?: string | object;
  lectures: Lecture[];
  practice: [question: string, answer: string][];
}

export interface Course {
  name: string;
  stream: string;
  description: string;
  instructor: string;
  status?: 'complete';
  art: FigureName;
  colours: [dark: string, bright: string];
  certification?: object;
  chapters: Chapter[];
}

export const DEMO_MARK = 'Model-written demo material';

const SPELT_OUT = /\{([^|}]*)\|([^}]*)\}/g;

export const writtenForm = (say: string) => say.replace(SPELT_OUT, '$1');

export const spokenForm = (say: string) => say.replace(SPELT_OUT, '$2');

export function readCourses() {
  const folder = inPackage('scripts/demo/courses');
  return readdirSync(folder).map((file) => ({
    folder: file.replace('.yaml', ''),
    course: parse(readFileSync(`${folder}/${file}`, 'utf8')) as Course,
  }));
}
