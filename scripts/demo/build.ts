// Makes the demo's course folders from the text in `courses/`. Needs Chromium, ffmpeg, espeak-ng and Noto Sans.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { stringify } from 'yaml';
import { inPackage } from '#infra/package-root';
import { slugify } from '#shared/content/catalog/paths';
import { launchChromium } from '../chromium';
import { type Chapter, type Course, DEMO_MARK, readCourses } from './content';
import { FACULTY, portrait } from './faculty';
import { notesPage, posterPage, SLIDE_SIZE, slidesPage } from './pages';
import { recordLecture } from './video';

const browser = await launchChromium();
const page = await browser.newPage({ viewport: SLIDE_SIZE });

async function screenshot(html: string) {
  await page.setContent(html);
  const pictures = [];
  for (const section of await page.locator('section').all()) pictures.push(await section.screenshot());
  return pictures;
}

async function printPdf(html: string, folder: string, file: string) {
  await page.setContent(html);
  await page.pdf({ path: join(folder, file), preferCSSPageSize: true });
  return file;
}

const savePoster = ([cover]: Buffer[], path: string) =>
  sharp(cover).resize(960).webp({ quality: 85 }).toFile(path);

async function buildChapter(course: Course, chapter: Chapter, folder: string) {
  const { name, paid, lectures } = chapter;
  const rows = [];
  for (const lecture of lectures) {
    const file = `lectures/${slugify(lecture.title)}`;
    const pictures = await screenshot(slidesPage(course, [lecture]));
    await savePoster(pictures, join(folder, `${file}.webp`));
    const seconds = recordLecture(lecture, pictures, join(folder, file));
    console.log(`${course.name}: ${lecture.title}, ${Math.round(seconds)} s`);
    rows.push([name, lecture.title, file].map((cell) => `"${cell}"`).join(','));
  }
  const notes = await printPdf(notesPage(course, chapter), folder, `notes/${slugify(name)}.pdf`);
  const slides =
    chapter.slides && (await printPdf(slidesPage(course, lectures), folder, `slides/${slugify(name)}.pdf`));
  return { rows, entry: { name, quiz: chapter.quiz, paid: paid ? 'yes' : 'no', notes, slides } };
}

async function buildInstructor(name: string, folder: string) {
  const profile = FACULTY[name];
  if (!profile) throw new Error(`${name} is not among the faculty.`);
  const { look, ...about } = profile;
  const photo = `${slugify(name)}.webp`;
  await sharp(Buffer.from(portrait(look)))
    .webp({ quality: 90 })
    .toFile(join(folder, photo));
  return { name: `${name} (fictional)`, photo, ...about };
}

async function buildCourse(course: Course, folder: string) {
  mkdirSync(folder, { recursive: true });
  // The `questions` folder is source, not generated, so it is kept.
  for (const made of readdirSync(folder).filter((name) => name !== 'questions'))
    rmSync(join(folder, made), { recursive: true });
  mkdirSync(join(folder, 'lectures'));
  const chapters = [];
  for (const chapter of course.chapters) chapters.push(await buildChapter(course, chapter, folder));
  await savePoster(await screenshot(posterPage(course)), join(folder, 'poster.webp'));

  const rows = ['chapter,title,file', ...chapters.flatMap((chapter) => chapter.rows)];
  writeFileSync(join(folder, 'lectures.csv'), `${rows.join('\n')}\n`);
  const courseFile = {
    name: course.name,
    stream: course.stream,
    description: `${course.description} ${DEMO_MARK}.`,
    status: course.status ?? 'ongoing',
    poster: 'poster.webp',
    instructors: [await buildInstructor(course.instructor, folder)],
    certification: course.certification,
    chapters: chapters.map(({ entry }) => entry),
  };
  writeFileSync(join(folder, 'course.yaml'), stringify(courseFile));
}

const only = process.argv[2] ?? '';
try {
  for (const { folder, course } of readCourses()) {
    if (folder.includes(only)) await buildCourse(course, inPackage('infra/local/demo/courses', folder));
  }
} finally {
  await browser.close();
}
