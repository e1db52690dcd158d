import type { StudioChapter } from '#shared/content/authoring/api';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { languageIn } from '#shared/content/media/languages';
import { uploadKindOf, uploadProblem } from '#shared/content/media/uploads';
import { invalidInput } from '@/lib/api-error';
import { editCourse } from '../queries';
import { uploadTo } from '../uploads/queue';

const SIDECAR_SLOTS = { captions: 'captions', picture: 'poster' } as const;

const slotOf = ({ name }: File) =>
  (SIDECAR_SLOTS as Record<string, 'captions' | 'poster' | undefined>)[uploadKindOf(name) ?? ''];

/** `01_logic-gates.mp4`, and its captions `01_logic-gates.hi.srt`, are both "01 logic gates". */
function titleOf(file: File) {
  const tags = slotOf(file) === 'captions' && languageIn(file.name) ? 2 : 1;
  const stem = file.name.split('.').slice(0, -tags).join('.');
  return (
    (stem.includes(' ') ? stem : stem.replace(/[-_]+/g, ' ')).trim().slice(0, MAX_NAME_LENGTH) || file.name
  );
}

/** Makes a lecture of each video. Captions and pictures go to the lecture of the same name, new or old. */
export async function addVideos(chapter: StudioChapter, chosen: File[]) {
  const files = chosen.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const faultOf = (file: File) => uploadProblem('video', { path: file.name, size: file.size });
  const videos = files.filter((file) => !faultOf(file));
  const lectures = videos.map((file) => ({ name: titleOf(file) }));
  const edit = { type: 'addLectures', id: chapter.id, lectures } as const;
  const { added } = videos.length > 0 ? await editCourse(parseId(chapter.id).courseId, edit) : { added: [] };

  const old = chapter.items.filter(({ kind }) => kind === 'lecture');
  const ids = new Map(old.map(({ id, fields }) => [fields.name.toLowerCase(), id]));
  for (const [at, file] of videos.entries()) {
    const id = added[at] ?? '';
    ids.set(titleOf(file).toLowerCase(), id);
    uploadTo({ id, slot: 'video' }, file);
  }
  const faults = [];
  for (const file of files.filter((each) => !videos.includes(each))) {
    const [slot, id] = [slotOf(file), ids.get(titleOf(file).toLowerCase())];
    if (slot && id) uploadTo({ id, slot }, file);
    else
      faults.push(
        slot ? `No lecture is named like "${file.name}". Open its lecture, and add it there.` : faultOf(file),
      );
  }
  if (faults.length > 0) throw invalidInput(faults.join(' '));
}
