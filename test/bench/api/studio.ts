import { randomUUID } from 'node:crypto';
import { question } from '#test/studio';
import { smallPicture } from './academy';
import { callLibrary } from './library';

async function upload(call, path, kind, content) {
  const file = { batch: randomUUID(), path };
  await call('studioFiles.startUpload', { ...file, kind, size: Buffer.byteLength(content) });
  const { url } = await call('studioFiles.signPart', { ...file, number: 1 });
  const { headers } = await fetch(url, { method: 'PUT', body: content });
  await call('studioFiles.finishUpload', { ...file, etags: [headers.get('etag')] });
  return file;
}

async function editCourse(call, id) {
  const current = async () => ({ id, version: (await call('studio.getCourse', { id })).version });
  const edit = {
    type: 'addLectures',
    id: `${id}_1`,
    lectures: [{ name: 'One more', youtube: 'aaaaaaaaaaa' }],
  };
  await call('studio.editCourse', { id, edit });
  await call('studio.previewCourse', { id });
  await call('studio.previewSalesPage', { id });
  await call('studio.previewItem', { id: `${id}_1_1` });
  const picture = await upload(call, 'poster.png', 'picture', await smallPicture('png'));
  await call('studioFiles.attachFile', { ...picture, id, slot: 'poster' });
  await call('studioBanks.addFigure', picture);
  await call('studio.publishCourse', await current());

  const bankId = `${id}_1_q`;
  const { items } = await call('studioBanks.listQuestions', { bankId });
  await call('studioBanks.saveQuestion', { bankId, question: question('Is this new?') });
  await call('studioBanks.removeQuestion', { bankId, stamp: items[0].stamp });
  const table = await upload(call, 'more.csv', 'table', 'question,a,b,answer\nAnd this?,yes,no,A');
  await call('studioBanks.importQuestions', { ...table, bankId, dryRun: true, replace: false });
  await call('studioBanks.previewQuestions', { batch: table.batch });
  await call('studioBanks.importQuestions', { ...table, bankId, dryRun: false, replace: false });
  await callLibrary(call, bankId, upload);
  await call('studio.discardDraft', await current());
  await call('studio.unpublishCourse', await current());
}

async function arrange(call) {
  const { id } = await call('studio.addStream', { name: 'Aerospace' });
  await call('studio.renameStream', { id, name: 'Aeronautics', was: 'Aerospace' });
  const { streams } = await call('studio.listStreams');
  const swapping = (list) => {
    const was = list.map((each) => each.id);
    return { was, ids: [was[1], was[0], ...was.slice(2)] };
  };
  await call('studio.orderStreams', swapping(streams));
  const stream = streams.find(({ courses }) => courses.length > 1);
  await call('studio.orderCourses', { id: stream.id, ...swapping(stream.courses) });
  await call('studio.removeStream', { id });
  await call('studio.addCourse', { name: 'A new subject', stream: stream.name });
}

export async function callAsAuthor({ call, courses }) {
  await arrange(call);
  await editCourse(call, courses[3]);
  const { batch } = await upload(call, 'lectures.csv', 'table', 'chapter,title,url\nBasics,One,aaaaaaaaaaa');
  await call('studioFiles.startImport', { batch, folderName: 'An imported subject', dryRun: false });
  await call('studioFiles.getImport', { batch });
}
