import { expect, it } from 'vitest';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { withDemoCloud } from '#test/demo';
import { freshWord, importQuestions, libraryOf, sitChoosing } from '#test/library';
import { subjectTable } from '#test/practice';
import { checkScreenAtBothWidths as checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';
import { newAuthor } from '#test/studio';

const ARCHIVE = `question,a,b,answer,subject,topic,year
Which search uses a qeueu?,Breadth first,Depth first,B,Algorithms,Graphs,2019
How many edges has a tree of $n$ nodes?,$n$,$n - 1$,B,Algorithms,Graphs,2012
Which sort is stable?,Merge,Heap,A,Algorithms,Sorting,2019
Which sort is stable?,Merge,Heap,A,Algorithms,Sorting,2019`;

const cloud = withDemoCloud();
const openTab = withBrowser();

const dialog = (page) => page.getByRole('dialog').last();

async function importFile(page, table) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'archive.csv', mimeType: 'text/csv', buffer: Buffer.from(table) });
  await see(heading(page, 'Import archive.csv'));
}

async function fillLibrary(page) {
  await importFile(page, ARCHIVE);
  await see(page.getByRole('row', { name: 'Duplicates, which are left out 1' }));
  await button(page, 'Import').click();
  await link(page, 'Open the library').click();

  await importFile(
    page,
    'question,a,b,answer\nWhich sort is a stable one?,Merge,Heap,A\nWhich sorts is stable?,Merge,Heap,A',
  );
  await page.getByLabel('Line 3 is a correction').check();
  await checkScreen(page, 'library-import');
  await button(page, 'Import').click();
  await see(page.getByText('New questions: 1. Changed: 1.'));
  await link(page, 'Open the library').click();
}

async function labelAndMakeQuiz(page) {
  await button(page, 'Filters').click();
  await page.getByLabel('Topic').selectOption('Graphs');
  await see(page.getByText('2 questions', { exact: true }));
  await page.getByLabel('Select question 2').check();
  await button(page, 'Change labels').click();
  await dialog(page).getByLabel('Tags to add').fill('Trees');
  await checkScreen(page, 'library-labels');
  const edits = [];
  page.on('request', (request) => request.url().endsWith('/questions/edits') && edits.push(request));
  // Taps take priority over timers.
  await button(dialog(page), 'Change').evaluate((element) =>
    Promise.all([1, 2].map(() => scheduler.postTask(() => element.click(), { priority: 'user-blocking' }))),
  );
  await see(page.getByRole('row', { name: /How many edges.*Trees/ }));
  expect(edits).toHaveLength(1);
  await checkScreen(page, 'library');

  await page.getByLabel('From the year').selectOption('2019');
  await see(page.getByText('1 question', { exact: true }));
  await button(page, /^Add to a quiz/).click();
  await dialog(page).getByLabel('Course').selectOption({ label: 'Data Structures' });
  await dialog(page).getByLabel('Add them to').selectOption('cs01_1');
  await checkScreen(page, 'library-add-to-quiz');
  await button(dialog(page), 'Add').click();
  await see(heading(page, 'Quiz: Stacks and Queues'));
}

it('imports an archive, makes a quiz of it, and mends a question in it', async () => {
  const [page, author] = [await openTab(cloud.url, { width: PHONE }), await newAuthor(cloud)];
  await arriveAs(page, author, '/staff/questions');
  await fillLibrary(page);
  await labelAndMakeQuiz(page);
  await author.publish('cs01');
  const result = await sitChoosing(await cloud.newUser(), 'cs01_1_q', ({ options }) =>
    options ? 'Breadth first' : null,
  );

  await link(page, 'Which search uses').click();
  await link(page, 'See its uses and history').click();
  await see(page.getByRole('tab', { name: 'Used in (1)' }));
  await see(dialog(page).getByText('0 of 1 (0%)'));
  await dialog(page).getByRole('textbox', { name: 'Question' }).fill('Which search uses a queue?');
  await page.getByLabel('A is right').check();
  await checkScreen(page, 'library-question');
  await button(page, 'Save as a correction').click();
  await see(page.getByText('Its quizzes get the correction when you publish'));

  await page.getByLabel('Search questions').fill('search queue');
  await link(page, 'Which search uses a queue?').click();
  await page.getByRole('tab', { name: 'History' }).click();
  await see(dialog(page).getByText('Which search uses a qeueu?'));
  await checkScreen(page, 'library-history');
  await page.getByRole('tab', { name: 'Used in' }).click();
  await see(page.getByText('not published yet'));
  await link(page, 'Data Structures: the quiz').click();
  await see(link(page, 'See its uses and history'));
  await button(page, 'Close').click();
  await see(page.getByText('Your changes to 1 question are not published yet'));

  await author.publish('cs01');
  await button(page, 'Regrade').click();
  await see(dialog(page).getByText('More marks in 1 attempt, and fewer in 0.'));
  await checkScreen(page, 'library-regrade');
  await button(dialog(page), 'Regrade').click();
  await see(page.getByText(/Regraded on .*: 1 attempt changed/));
  expect((await result()).marks).toBe(1);
});

it('leaves no empty quiz when questions are refused, and adds one sample on a double tap', async () => {
  const [page, author, subject] = [
    await openTab(cloud.url, { allow: /409/ }),
    await newAuthor(cloud),
    freshWord(),
  ];
  const [library, course] = [libraryOf(author), await author.newCourse()];
  await importQuestions(cloud, subjectTable(subject, ['Graphs'], 40));
  await library.edit([(await library.search({ subject })).questions[0].id], { set: { examOnly: true } });
  const quizzes = async () =>
    (await author.course(course.id)).chapters[0].items.filter(({ kind }) => kind === 'quiz');
  async function openDialog() {
    await button(page, /^Add to a quiz/).click();
    await dialog(page).getByLabel('Course').selectOption(course.id);
    await see(button(dialog(page), 'Add'));
  }

  await arriveAs(page, author, `/staff/questions?subject=${subject}`);
  await page.getByLabel('Select question 1', { exact: true }).check();
  await openDialog();
  await button(dialog(page), 'Add').click();
  await see(page.getByText('it cannot take an exam-only question'));
  expect(await quizzes()).toEqual([]);

  await page.reload();
  await openDialog();
  await dialog(page)
    .locator('form')
    .evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await expect.poll(() => page.getByText(/Added \d+ questions? to the draft/).count()).toBe(2);
  expect(await library.inBank((await quizzes())[0].id)).toHaveLength(10);
});
