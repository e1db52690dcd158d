import { escapeUTF8 as text } from 'entities';
import { type Chapter, type Course, DEMO_MARK, type Lecture, type Slide, writtenForm } from './content';
import { figure } from './figures';

export const SLIDE_SIZE = { width: 1280, height: 720 };

const SHARED_STYLE = `
  * { box-sizing: border-box; margin: 0 }
  body { font-family: 'Noto Sans', 'DejaVu Sans', sans-serif; color: #1f2430; print-color-adjust: exact }
  table { border-collapse: collapse; width: 100%; text-align: center }
  th { background: var(--dark); color: white }
  th, td { padding: 0.36em 0.6em; border: 0.06em solid #d5d9e0; white-space: nowrap }
  td.marked { background: color-mix(in srgb, var(--accent) 16%, white); color: var(--dark); font-weight: 700 }
  pre { font: 0.92em/1.5 'DejaVu Sans Mono', monospace; background: #1f2430; color: #f1f3f5; padding: 1em; border-radius: 0.5em }
  li { text-wrap: pretty }
  li::marker { color: var(--accent) }
  svg { display: block; width: 100% }`;

const SLIDE_STYLE = `
  @page { size: 1280px 720px; margin: 0 }
  section { width: 1280px; height: 720px; position: relative; overflow: hidden; break-after: page; display: grid; align-items: center }
  .slide { grid-template: auto 1fr / 1fr 1fr; gap: 0 48px; padding: 44px 72px 110px; font-size: 32px; border-top: 14px solid var(--accent) }
  .slide header { grid-column: 1 / 3 }
  .slide header p { display: flex; justify-content: space-between; font-size: 22px; color: #5c6370 }
  .slide h2 { font-size: 56px; color: var(--dark); margin-top: 10px }
  .slide ul { padding-left: 1em; line-height: 1.3; display: grid; gap: 26px }
  .cover { grid-template-columns: 1fr 460px; gap: 90px; padding: 0 50px 0 76px; color: white;
    background: radial-gradient(circle at 1080px 360px, #00000024 369px, #0000 370px), linear-gradient(120deg, var(--dark) 25%, var(--bright)); --accent: #ffe08a }
  .cover h1 { font-size: 74px; line-height: 1.1; margin: 18px 0 30px }
  .cover p { font-size: 34px; font-weight: 700; color: var(--accent) }
  .cover small { font-size: 24px; border-top: 6px solid var(--accent); padding-top: 20px; display: inline-block }`;

const NOTES_STYLE = `
  @page { size: A4; margin: 18mm 20mm 20mm;
    @bottom-left { content: '${DEMO_MARK}'; font: 9pt 'Noto Sans'; color: #5c6370 }
    @bottom-right { content: counter(page); font: 9pt 'Noto Sans'; color: #5c6370 } }
  body { font-size: 12pt; line-height: 1.55 }
  header { background: var(--dark); color: white; padding: 7mm 8mm; border-radius: 3mm }
  h1 { font-size: 26pt; line-height: 1.25 }
  h2 { font-size: 17pt; color: var(--dark); border-bottom: 2pt solid var(--accent); margin-top: 8mm; break-after: avoid }
  h3 { font-size: 13pt; margin-bottom: 1mm }
  article { break-inside: avoid; padding-top: 5mm }
  .beside { display: grid; grid-template-columns: 1fr 1fr; gap: 8mm; align-items: center; margin-top: 3mm; font-size: 11pt }
  .beside svg { height: 40mm }
  ul, ol { padding-left: 6mm }
  ol li { margin-top: 2mm; padding-left: 2mm }
  ol li::marker { font-weight: 700 }`;

const page = ({ name, colours: [dark, bright] }: Course, style: string, body: string) =>
  `<!doctype html><html lang="en"><title>${text(name)}</title><style>${SHARED_STYLE}${style}</style>
   <body style="--dark:${dark};--bright:${bright};--accent:${bright}">${body}`;

const items = (entries: string[]) => entries.map((entry) => `<li>${text(entry)}</li>`).join('');

function tableRow(row: string, at: number) {
  const cell = (content: string) =>
    at === 0
      ? `<th>${text(content)}</th>`
      : `<td class="${content.startsWith('*') ? 'marked' : ''}">${text(content.replace(/^\*/, ''))}</td>`;
  return `<tr>${row.split(' | ').map(cell).join('')}</tr>`;
}

function pointsAndPicture({ points, table, code = '', figure: name }: Slide) {
  const drawn = table ? `<table>${table.map(tableRow).join('')}</table>` : name && figure(name);
  return `<ul>${items(points)}</ul><div>${drawn ?? `<pre>${text(code)}</pre>`}</div>`;
}

const cover = (course: Course, above: string, title: string, art = course.art) =>
  `<section class="cover"><div><p>${text(above)}</p><h1>${text(title).replace(/\S+-\S+/g, '<nobr>$&</nobr>')}</h1><small>${DEMO_MARK}</small></div>${figure(art)}</section>`;

function lectureSlides(course: Course, { title, art, slides }: Lecture) {
  const body = slides.map(
    (slide) => `<section class="slide">
      <header><p><span>${text(title)}</span><span>${DEMO_MARK}</span></p><h2>${text(slide.heading)}</h2></header>
      ${pointsAndPicture(slide)}</section>`,
  );
  return cover(course, course.name, title, art) + body.join('');
}

export const posterPage = (course: Course) =>
  page(course, SLIDE_STYLE, cover(course, course.stream, course.name));

/** Each lecture's cover, which is also its poster, and then its slides. */
export const slidesPage = (course: Course, lectures: Lecture[]) =>
  page(course, SLIDE_STYLE, lectures.map((lecture) => lectureSlides(course, lecture)).join(''));

export function notesPage(course: Course, { name, lectures, practice }: Chapter) {
  const topic = (slide: Slide) =>
    `<article><h3>${text(slide.heading)}</h3><p>${text(writtenForm(slide.say))}</p><div class="beside">${pointsAndPicture(slide)}</div></article>`;
  return page(
    course,
    NOTES_STYLE,
    `<header><p>${text(course.name)} · Notes</p><h1>${text(name)}</h1></header>
     ${lectures.map(({ title, slides }) => `<h2>${text(title)}</h2>${slides.map(topic).join('')}`).join('')}
     <article><h2>Practice</h2><ol>${items(practice.map(([question]) => question))}</ol>
     <h2>Answers</h2><ol>${items(practice.map(([, answer]) => answer))}</ol></article>`,
  );
}
