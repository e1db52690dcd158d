import { msg, t } from '../../text/messages';

export const CAREER_ROLES = [
  'teacher',
  'subject_matter_expert',
  'content_writer',
  'video_editor',
  'graphic_designer',
  'web_developer',
  'app_developer',
  'android_developer',
] as const;

export type CareerRole = (typeof CAREER_ROLES)[number];

export const APPLICATIONS_CLOSED = msg('Applications for this post are currently closed.');

export const RESUME_FORMATS = ['pdf', 'doc', 'docx', 'txt'];
export const LECTURE_FORMATS = ['mp4', 'mov', 'm4v', 'webm', 'mkv'];
export const MAX_RESUME_MB = 10;
export const MAX_LECTURE_MINUTES = 10;

const MB = 1024 * 1024;
const MAX_LECTURE_BYTES = 1024 * MB;

export interface ChosenFile {
  name: string;
  size: number;
}

export const formatOf = ({ name }: ChosenFile) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export function resumeProblem(file?: ChosenFile | null) {
  if (!file) return t('Choose your resume.');
  if (!RESUME_FORMATS.includes(formatOf(file))) return t('A resume must be a PDF, DOC, DOCX or TXT file.');
  if (file.size === 0) return t('That resume is empty.');
  return file.size > MAX_RESUME_MB * MB
    ? t('A resume may be {size} MB at most.', { size: MAX_RESUME_MB })
    : undefined;
}

export function lectureProblem(file: (ChosenFile & { seconds: number }) | undefined, link?: string) {
  if (!file) return link ? undefined : t('A resume needs a sample lecture, as a file or a link.');
  if (!LECTURE_FORMATS.includes(formatOf(file)))
    return t('A sample lecture must be an MP4, MOV, M4V, WebM or MKV video.');
  if (file.size === 0) return t('That video is empty.');
  if (file.size > MAX_LECTURE_BYTES) return t('That video is over 1 GB. Please share it by a link instead.');
  return file.seconds > MAX_LECTURE_MINUTES * 60
    ? t('A sample lecture must not exceed {minutes} minutes.', { minutes: MAX_LECTURE_MINUTES })
    : undefined;
}

export const CONTACT_NEEDED = msg(
  'Add an email or a mobile number to your account first, so that we can reach you.',
);
