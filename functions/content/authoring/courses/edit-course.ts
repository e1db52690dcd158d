import { studioApi } from '#shared/content/authoring/api';
import type { CourseEdit } from '#shared/content/authoring/edits';
import { handleReading } from '../../../platform/http/handle-reading';
import { hashIn } from '../../media';
import { chapterIn, checkSeen, editDraft, type Editing, itemIn } from '../editing';
import { addCertification, editCertification, editChapter, editDetails, editItem } from './field-edits';
import { addChapter, addLectures, addQuiz, type EditOf, move, removeContent } from './outline-edits';

/** A handler that creates chapters or items returns their ids. */
type Rule<Edit> = (editing: Editing, edit: Edit) => string[] | void | Promise<void>;

const RULES: { [Type in CourseEdit['type']]: Rule<EditOf<Type>> } = {
  addChapter,
  addLectures,
  addQuiz,
  addCertification,
  move,
  course: editDetails,
  certification: editCertification,
  chapter: editChapter,
  item: editItem,
  remove: removeContent,
  setPaid({ course }, { id, paid }) {
    for (const item of chapterIn(course, id).items) item.paid = paid;
  },
  removePoster({ course }, { id, version }) {
    const owner = id === course.id ? course : itemIn(course, id);
    checkSeen(owner.posterVersion, version);
    owner.posterVersion = undefined;
  },
  removeCaptions({ course }, { id, language, content }) {
    const item = itemIn(course, id);
    const track = item.captions?.find((each) => each.language === language);
    checkSeen(track && hashIn(track.key), content);
    const others = item.captions?.filter((each) => each !== track);
    item.captions = others?.length ? others : undefined;
  },
  dropUpload({ course }, { id }) {
    itemIn(course, id).upload = undefined;
  },
};

export const editCourse = handleReading(studioApi.editCourse, async ({ user, input: { id, edit } }) => {
  const rule = RULES[edit.type] as Rule<CourseEdit>;
  const entry = {
    actor: user.id,
    action: `course.edit.${edit.type}` as const,
    subject: 'id' in edit ? edit.id : id,
  };
  return { added: (await editDraft<string[] | void>(id, entry, (editing) => rule(editing, edit))) ?? [] };
});
