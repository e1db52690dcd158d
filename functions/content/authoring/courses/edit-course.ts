import { studioApi } from '#shared/content/authoring/api';
import type { CourseEdit } from '#shared/content/authoring/edits';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { itemsOf } from '../../catalog';
import { hashInKey } from '../../media';
import { requireChapter, requireUnchanged, editDraft, type EditContext, requireItem } from '../editing';
import { addTest, editTest } from '../tests/settings';
import { addCertification, editCertification, editChapter, editDetails, editItem } from './field-edits';
import { addChapter, addLectures, addQuiz, type EditOf, moveContent, removeContent } from './outline-edits';
import { editSalesPage } from './sales-page';

/** A handler that creates chapters or items returns their ids. */
type EditHandler<Edit> = (editing: EditContext, edit: Edit) => string[] | void | Promise<void>;

const EDIT_HANDLERS: { [Type in CourseEdit['type']]: EditHandler<EditOf<Type>> } = {
  addChapter,
  addLectures,
  addQuiz,
  addTest,
  addCertification,
  move: moveContent,
  course: editDetails,
  salesPage: editSalesPage,
  certification: editCertification,
  chapter: editChapter,
  item: editItem,
  test: editTest,
  remove: removeContent,
  setPaid({ course }, { id, paid }) {
    const items = id === course.id ? itemsOf(course) : requireChapter(course, id).items;
    for (const item of items) item.paid = paid;
  },
  removePoster({ course }, { id, version }) {
    const owner = id === course.id ? course : requireItem(course, id);
    requireUnchanged(owner.posterVersion, version);
    owner.posterVersion = undefined;
  },
  removeCaptions({ course }, { id, language, content }) {
    const item = requireItem(course, id);
    const track = item.captions?.find((each) => each.language === language);
    requireUnchanged(track && hashInKey(track.key), content);
    const others = item.captions?.filter((each) => each !== track);
    item.captions = others?.length ? others : undefined;
  },
  dropUpload({ course }, { id }) {
    requireItem(course, id).upload = undefined;
  },
};

export const editCourse = handleWithFileErrors(
  studioApi.editCourse,
  async ({ user, input: { id, edit } }) => {
    const rule = EDIT_HANDLERS[edit.type] as EditHandler<CourseEdit>;
    const entry = {
      actor: user.id,
      action: `course.edit.${edit.type}` as const,
      subject: 'id' in edit ? edit.id : id,
    };
    return { added: (await editDraft<string[] | void>(id, entry, (editing) => rule(editing, edit))) ?? [] };
  },
);
