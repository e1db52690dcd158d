import pMap from 'p-map';
import { msg, phrase } from '#shared/text/messages';
import { notify } from '../../community/notifications';
import { pagesOf, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findReports, removeReport, type Report } from './store';

const QUOTED_LETTERS = 80;

const TITLES = {
  corrected: msg('Thank you: the question that you reported has been corrected'),
  right: msg('A teacher has checked the question that you reported, and found it right'),
};

function quote(text: string) {
  const letters = Array.from(text);
  return `“${letters.slice(0, QUOTED_LETTERS).join('')}${letters.length > QUOTED_LETTERS ? '…' : ''}”`;
}

/** A report goes in the transaction that tells its student, so each is told once. */
export const tellReporters = onTask('tellReporters', async ({ payload: { groupId, outcome, note } }) => {
  function tell(report: Report) {
    const { userId, text, path } = report;
    const body = phrase(note ? 'You wrote {quoted} The teacher says: {note}' : 'You wrote {quoted}', {
      quoted: quote(text),
      note,
    });
    return transact([
      removeReport(report),
      ...notify(userId, { kind: 'support', title: TITLES[outcome], body, path }),
    ]);
  }
  for await (const page of pagesOf((cursor) => findReports(groupId, cursor)))
    await pMap(page, tell, { concurrency: 10 });
});
