import type { Finding, ImportReport } from '#shared/content/authoring/files-api';
import { coursePath } from '#shared/content/catalog/paths';
import { LibraryFull } from '../../assessment/library';
import { audit } from '../../platform/audit';
import { toProblem } from '../../platform/file-problems';
import { retryOnStaleRead, transact } from '../../platform/table';
import { publishWorkspace, scheduleUnusedMediaCleanup } from '../authoring';
import { type CourseItem, itemsOf, putFaculty, putSalesCopy, putStream, saveWorkspace } from '../catalog';
import { type CourseSource, type OnProgress, transcodeVideos, uploadMedia } from '../media';
import type { Draft } from './draft';
import { type ImportPlan, planImport } from './plan';
import type { ValidatedCourse } from './read/course';
import { uploadBanks, uploadPictures } from './upload-plan';

interface ImportOptions {
  source: CourseSource;
  /** For the audit record. */
  actor: string;
  dryRun?: boolean;
  /** Allows overwrites: always, or only while the course still has the version from an earlier report. */
  force?: boolean | { version?: number };
  onProgress?: OnProgress;
}

export type { ImportReport };

export const refusalReport = (message: string): ImportReport =>
  reportOnFiles({ problems: [{ message }], warnings: [] });

/** The part of the report that needs only the files. */
export const reportOnFiles = ({ draft, problems, warnings }: ValidatedCourse): ImportReport => ({
  outcome: problems.length > 0 ? 'refused' : 'checked',
  name: draft?.name,
  chapterCount: draft?.chapters.length ?? 0,
  lectureCount: draft?.chapters.flatMap(({ lectures }) => lectures).length ?? 0,
  testCount: draft?.chapters.flatMap(({ tests }) => tests).length || undefined,
  problems,
  warnings,
});

function reportOnPlan({
  course,
  stream,
  items,
  changes,
  overwrites,
  changesAnything,
  workspace,
}: ImportPlan) {
  const summarise = (list: CourseItem[]) => list.map(({ id, kind, name }) => ({ id, kind, name }));
  const change = (workspace.published ?? workspace.draft) ? 'updated' : 'created';
  return {
    outcome: changesAnything ? change : 'unchanged',
    courseId: course.id,
    path: coursePath(course),
    stream: { id: stream.id, name: stream.name },
    added: summarise(items.added),
    changed: summarise(items.changed),
    removed: summarise(items.removed),
    changes,
    overwrites,
    version: workspace.version,
  } as const;
}

function unforcedOverwrites({ overwrites, workspace }: ImportPlan, { force }: ImportOptions): Finding[] {
  if (typeof force !== 'object')
    return force ? [] : overwrites.map((text) => ({ message: `This needs --force. ${text}.` }));
  return force.version === workspace.version
    ? []
    : overwrites.map((text) => ({ message: `This has not been accepted in a preview. ${text}.` }));
}

/** Reserves the plan's ids, and schedules its files for deletion in case they are never published. */
async function planAndReserve(draft: Draft, options: ImportOptions) {
  const plan = await planImport(draft);
  const { workspace, edited } = plan;
  const problems = unforcedOverwrites(plan, options);
  if (options.dryRun || problems.length > 0) return { plan, problems };
  if (plan.changesAnything) {
    await transact([...plan.reservations, ...scheduleUnusedMediaCleanup(workspace.id, plan.newPrefixes)]);
  } else if (!workspace.draft && edited.length < workspace.edited.length) {
    // The files now match the studio's edits, as after an export.
    await transact(saveWorkspace({ ...workspace, edited }));
  }
  return { plan, problems };
}

/** Nothing that a student can reach changes before the single transaction in `publishWorkspace`. */
async function executeImport(draft: Draft, options: ImportOptions) {
  const { source, actor, dryRun, onProgress } = options;
  const planned = await retryOnStaleRead(() => planAndReserve(draft, options));
  const { plan } = planned;
  if (dryRun || planned.problems.length > 0 || !plan.changesAnything) return planned;

  const { course, workspace, edited, overwrites } = plan;
  const { durations, problems } = await transcodeVideos(source, plan.newMedia, onProgress);
  if (problems.length > 0) return { problems };
  for (const item of itemsOf(course)) item.durationSeconds = durations.get(item.id) ?? item.durationSeconds;
  await uploadMedia(source, plan.newMedia, onProgress);
  await uploadPictures(source, plan, onProgress);
  await uploadBanks(source, plan, actor, onProgress);
  const salesCopy = draft.details?.salesCopy;
  await publishWorkspace({ ...workspace, edited }, course, [
    ...(salesCopy ? [putSalesCopy(course.id, salesCopy)] : []),
    ...(plan.isNewStream ? [putStream(plan.stream)] : []),
    ...plan.faculty.map(({ profile }) => putFaculty(profile)),
    ...(plan.product?.writesBy(actor) ?? []),
    audit({
      actor,
      action: overwrites.length > 0 ? 'course.forceImport' : 'course.import',
      subject: course.id,
    }),
  ]);
  return planned;
}

/** Publishes a validated course atomically. After losing a race with another import, it plans again. */
export async function importCourse(checked: ValidatedCourse, options: ImportOptions): Promise<ImportReport> {
  const { draft } = checked;
  const report = reportOnFiles(checked);
  if (!draft || report.outcome === 'refused') return report;
  try {
    const { plan, problems } = await retryOnStaleRead<{ plan?: ImportPlan; problems: Finding[] }>(() =>
      executeImport(draft, options),
    );
    return {
      ...report,
      ...(plan && reportOnPlan(plan)),
      ...(problems.length > 0 && { outcome: 'refused', problems }),
      warnings: [...report.warnings, ...(plan?.warnings ?? [])],
    };
  } catch (error) {
    const { message } = error instanceof LibraryFull ? error : toProblem(error);
    return { ...report, outcome: 'refused', problems: [{ message }] };
  }
}
