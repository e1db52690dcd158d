import type { WrittenQuestion } from '../../assessment/questions/formats';
import type { Product } from '../../commerce/products';
import type {
  CertificationTerms,
  CourseItem,
  Faculty,
  QuizSource,
  TestSource,
  VersionedSalesCopy,
  YoutubeVideo,
} from '../catalog';
import type { Asset, MediaBundle, Figure, FileLocation } from '../media';

export interface DraftLecture {
  /** From the table's `id` column. */
  id?: string;
  title: string;
  /** Absent when a table imported without a course file omits it. */
  paid?: boolean;
  video: MediaBundle | YoutubeVideo;
  durationSeconds?: number;
  poster?: Asset;
  captions: (MediaBundle & { language: string })[];
  chapterMarks?: CourseItem['chapterMarks'];
  /** Its row in the lectures table. */
  origin: FileLocation;
}

interface Positioned {
  /** The 1-based position among its siblings, if not the default. */
  position?: number;
}

export function orderByPosition<Entry extends Positioned>(entries: Entry[]) {
  const list = entries.filter(({ position }) => !position);
  for (const entry of entries.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0)))
    if (entry.position) list.splice(entry.position - 1, 0, entry);
  return list;
}

export interface DraftDocument extends MediaBundle, Positioned {
  kind: 'notes' | 'slides';
  paid: boolean;
  pages: number;
}

export interface DraftBank {
  file: string;
  questions: WrittenQuestion[];
  figures: Figure[];
  /** The fields that its file has a column for. */
  stated: Set<string>;
}

export interface DraftQuiz extends Pick<QuizSource, 'settings'>, Positioned {
  name?: string;
  paid: boolean;
  bank: DraftBank;
}

export interface DraftTest extends Pick<TestSource, 'settings'>, Positioned {
  /** As the course file states it. */
  id?: string;
  name: string;
  paid: boolean;
  bank: DraftBank;
  /** Its entry in the course file. */
  origin: FileLocation;
}

export interface DraftCertification {
  terms: Omit<CertificationTerms, 'bank'>;
  bank: DraftBank;
}

export interface DraftChapter extends Positioned {
  name: string;
  lectures: DraftLecture[];
  documents: DraftDocument[];
  quiz?: DraftQuiz;
  tests: DraftTest[];
}

export type DraftInstructor = Pick<Faculty, 'name' | 'quote' | 'location' | 'links'> & {
  /** Set only when the id is not the slug of the name. */
  id?: string;
  priority?: number;
  photo?: Asset;
};

export type DraftSale = Pick<
  Product,
  'price' | 'includesGst' | 'listPrice' | 'validity' | 'saleFrom' | 'saleUntil' | 'maxSeats'
>;

/** A course as its files describe it: validated, but with no ids yet and nothing stored. */
export interface Draft {
  id?: string;
  name: string;
  stream?: string;
  /**
   * From the course file. Absent for a table alone, which leaves details, notes, slides, quizzes and tests unchanged.
   */
  details?: {
    description: string;
    status: 'complete' | 'ongoing';
    order?: number;
    poster?: Asset;
    outsideFuel?: true;
    noDownloads?: true;
    language?: string;
    instructors: DraftInstructor[];
    salesCopy?: VersionedSalesCopy;
    sample?: { name: string; chapter?: string };
  };
  chapters: DraftChapter[];
  certification?: DraftCertification;
  sale?: DraftSale;
}
