import { randomUUID } from 'node:crypto';
import { importTestCourse, questionsTable } from '#test/attempts';
import { freshName, picture } from '#test/course-files';
import { CAPTIONS, question, succeeded } from '#test/studio';

/** Good inputs of the studio's operations, by title. They change a course of their own. */
export async function studioInputs({ cloud, author }) {
  const { id, quizId: bankId } = await importTestCourse(cloud);
  const [chapterId, lectureId] = [`${id}_1`, `${id}_1_1`];
  const ask = async (method, path, body) => succeeded(await author.send(method, path, body));
  const streams = async () => (await ask('GET', '/streams')).streams;
  const course = () => author.course(id);
  const table = () => author.upload('lectures.csv', 'chapter,title,url\nA,One,aaaaaaaaaaa', 'table');
  const asSeen = async () => ({ id, version: (await course()).version });
  const editing = (edit) => async () => ({ id, edit: await edit() });
  const order = (rows) => ({ ids: rows.map((row) => row.id), was: rows.map((row) => row.id) });
  const changing = (fields, name, value) => ({ set: { [name]: value }, was: fields });

  let spare;
  /** There are too few stream ids to make one for each input. */
  async function spareStream() {
    spare = (await streams()).find((stream) => stream.id === spare?.id);
    spare ??= { name: freshName() };
    return Object.assign(spare, spare.id ? {} : await ask('POST', '/streams', spare));
  }

  async function withRoomForAStream() {
    for (const stream of (await streams()).filter(({ courses }) => courses.length === 0))
      await ask('DELETE', `/streams/${stream.id}`);
    return { name: freshName() };
  }

  async function drafted() {
    await author.edit(id, {
      type: 'course',
      ...changing((await course()).fields, 'description', freshName()),
    });
    return asSeen();
  }

  async function begun() {
    const file = { batch: randomUUID(), path: 'one.srt' };
    const { url } = await ask('PUT', `/uploads/${file.batch}`, { ...file, kind: 'captions', size: 1 });
    const part = await fetch(url, { method: 'PUT', body: '1' });
    return { ...file, etags: [part.headers.get('etag')] };
  }

  const newLecture = async () => {
    const lectures = [{ name: freshName(), youtube: 'ccccccccccc' }];
    return author.item((await author.add(id, { type: 'addLectures', id: `${id}_2`, lectures }))[0]);
  };

  async function newQuestion() {
    const text = freshName();
    await ask('POST', `/banks/${bankId}/questions`, { question: question(text) });
    const { items } = await ask('GET', `/banks/${bankId}`);
    return { bankId, stamp: items.at(-1).stamp };
  }

  const numeric = { kind: 'numeric', range: [1, 2] };

  /** A chapter holds only so many tests. */
  async function newTest() {
    const { items } = (await course()).chapters.find((chapter) => chapter.id === chapterId);
    for (const test of items.filter(({ kind }) => kind === 'test'))
      await author.edit(id, { type: 'remove', id: test.id, stamp: (await author.item(test.id)).stamp });
    return { type: 'addTest', id: chapterId, name: 'Mock', pattern: 'gate' };
  }

  const edits = [
    () => ({ type: 'addChapter', name: freshName() }),
    () => ({ type: 'addLectures', id: chapterId, lectures: [{ name: freshName(), youtube: 'ccccccccccc' }] }),
    async () => ({ type: 'course', ...changing((await course()).fields, 'description', 'New') }),
    async () => ({ type: 'certification', ...changing((await course()).certification.fields, 'minutes', 9) }),
    async () => ({
      type: 'chapter',
      id: chapterId,
      ...changing((await course()).chapters[0], 'name', 'New'),
    }),
    async () => ({
      type: 'item',
      id: lectureId,
      ...changing((await author.item(lectureId)).fields, 'name', 'New'),
    }),
    async () => ({
      type: 'salesPage',
      set: { about: 'New', outcomes: ['One'], faq: [{ question: 'Why?', answer: 'So.' }] },
      was: (await course()).salesPage,
    }),
    newTest,
    async () => {
      const [testId] = await author.add(id, await newTest());
      const { fields } = (await author.item(testId)).test;
      const lists = {
        tieBreaks: [{ by: 'marks', subject: 'A' }],
        extraTime: [{ contact: 'a@example.com', minutes: 5 }],
      };
      return {
        type: 'test',
        id: testId,
        set: { minutes: 9, marking: fields.marking, ...lists },
        was: fields,
      };
    },
    () => ({ type: 'setPaid', id: chapterId, paid: false }),
    () => ({ type: 'move', id: lectureId, chapterId }),
    () => newLecture().then((item) => ({ type: 'remove', id: item.id, stamp: item.stamp })),
  ];

  return {
    'studio.addStream': withRoomForAStream,
    'studio.renameStream': () =>
      spareStream().then((stream) => ({ id: stream.id, name: freshName(), was: stream.name })),
    'studio.removeStream': spareStream,
    'studio.orderStreams': async () => order(await streams()),
    'studio.orderCourses': async () => {
      const stream = (await streams()).find(({ courses }) => courses.length > 0);
      return { id: stream.id, ...order(stream.courses) };
    },
    'studio.addCourse': () => ({ name: freshName(), stream: 'Others' }),
    'studio.getCourse': { id },
    'studio.editCourse': edits.map(editing),
    'studio.publishCourse': async () => {
      await author.act(id, 'discard');
      return drafted();
    },
    'studio.unpublishCourse': async () => {
      const made = await author.newCourse();
      await author.publish(made.id);
      return { id: made.id, version: (await author.course(made.id)).version };
    },
    'studio.discardDraft': drafted,
    'studio.previewCourse': { id },
    'studio.previewSalesPage': { id },
    'studio.previewItem': { id: lectureId },
    'studioBanks.saveQuestion': [{}, { ...numeric, options: undefined }].map((kind) => () => ({
      bankId,
      question: question(freshName(), kind),
    })),
    'studioBanks.removeQuestion': async () => {
      await author.act(id, 'discard');
      return newQuestion();
    },
    'studioBanks.importQuestions': async () => ({
      ...(await author.upload('quiz.csv', questionsTable(3), 'table')),
      bankId,
    }),
    'studioBanks.previewQuestions': async () => {
      const file = await author.upload('quiz.csv', questionsTable(3), 'questions');
      await ask('POST', `/banks/${bankId}/imports`, { ...file, dryRun: true, replace: false });
      return { batch: file.batch };
    },
    'studioBanks.addFigure': async () => author.upload('figure.png', await picture('red'), 'picture'),
    'studioFiles.startUpload': { path: 'one.mp4' },
    'studioFiles.signPart': begun,
    'studioFiles.finishUpload': begun,
    'studioFiles.attachFile': async () => ({
      ...(await author.upload('one.en.srt', CAPTIONS, 'captions')),
      id: (await newLecture()).id,
      slot: 'captions',
    }),
    'studioFiles.startImport': async () => {
      const { batch, path } = await table();
      return { batch, table: path, course: freshName(), stream: 'Others', dryRun: false };
    },
    'studioFiles.getImport': async () => {
      const { batch, path } = await table();
      await ask('POST', `/imports/${batch}`, { table: path, folderName: 'Folder', dryRun: true });
      return { batch };
    },
  };
}
