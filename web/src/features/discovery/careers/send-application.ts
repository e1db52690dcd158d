import type { UploadForm } from '#shared/discovery/careers/api';
import { lectureProblem } from '#shared/discovery/careers/rules';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { invalidInput } from '@/lib/api-error';
import { postFile } from '@/lib/send-body';

export interface Application {
  subjects: string;
  resume: File | null;
  lecture: File | null;
  link: string;
}

function secondsOf(file: File) {
  const video = Object.assign(document.createElement('video'), {
    preload: 'metadata',
    src: URL.createObjectURL(file),
  });
  return new Promise<number>((resolve, reject) => {
    const unreadable = () =>
      reject(invalidInput(t('We cannot tell how long that video is. Try an MP4, or share a link.')));
    video.addEventListener('loadedmetadata', () =>
      Number.isFinite(video.duration) ? resolve(video.duration) : unreadable(),
    );
    video.addEventListener('error', unreadable);
  }).finally(() => URL.revokeObjectURL(video.src));
}

async function upload(form: UploadForm, file: File, signal: AbortSignal, onSent: (bytes: number) => void) {
  if (!(await postFile(form, file, { signal, onSent })))
    throw invalidInput(
      t('{name} did not upload. Check your connection and send again.', { name: file.name }),
    );
}

export async function sendApplication(
  { subjects, resume, lecture, link }: Application,
  signal: AbortSignal,
  onPercent: (percent: number) => void,
) {
  if (!resume) throw invalidInput(t('Choose your resume.'));
  const video = lecture
    ? { name: lecture.name, size: lecture.size, seconds: await secondsOf(lecture) }
    : undefined;
  const problem = lectureProblem(video, link);
  if (problem) throw invalidInput(problem);

  const forms = await api.careers.startApplication({
    subjects,
    resume: { name: resume.name, size: resume.size },
    lecture: video,
    lectureLink: link.trim() || undefined,
  });
  const report = (bytes: number) =>
    onPercent(Math.min(100, (100 * bytes) / (resume.size + (lecture?.size ?? 0))));
  await upload(forms.resume, resume, signal, report);
  if (lecture && forms.lecture)
    await upload(forms.lecture, lecture, signal, (bytes) => report(resume.size + bytes));
  await api.careers.submitApplication({ id: forms.id });
}
