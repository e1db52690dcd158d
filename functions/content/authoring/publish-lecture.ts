import { parseId } from '#shared/content/catalog/ids';
import { itemPath } from '#shared/content/catalog/paths';
import { now } from '../../platform/runtime';
import type { Write } from '../../platform/table';
import { findWorkspace, itemsOf } from '../catalog';
import { addItem } from './courses/outline-edits';
import { diffCourses } from './differences';
import { publishWorkspace } from './publishing';

/** Publishes one new lecture of a draft, and leaves the draft's other changes to its authors. */
export async function publishLecture(
  id: string,
  extraWrites: (lecture: { name: string; path: string }) => Write[],
) {
  const workspace = await findWorkspace(parseId(id).courseId);
  const next = structuredClone(workspace.published);
  const draft = structuredClone(workspace.draft);
  const home = draft?.chapters.find(({ items }) => items.some((item) => item.id === id));
  const lecture = home?.items.find((item) => item.id === id);
  if (!next || !draft || !home || !lecture?.source || itemsOf(next).some((item) => item.id === id)) return;

  lecture.publishedAt = now();
  const chapter = next.chapters.find((each) => each.id === home.id) ?? { ...home, items: [] };
  if (!next.chapters.includes(chapter)) next.chapters.push(chapter);
  addItem(chapter, lecture);
  const writes = extraWrites({ name: lecture.name, path: itemPath(next, chapter.name, lecture) });
  await publishWorkspace(workspace, next, writes, diffCourses(next, draft).length > 0 ? draft : undefined);
}
